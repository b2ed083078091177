/* The current folder, which at first is the program's. */
#include <errno.h>
#include <psp/io.h>
#include <string.h>
#include <unistd.h>

#include "system.h"

/* A device, its colon, and each folder after a slash. */
static char folder[LONGEST_PATH] = "ms0:";

bool __psp_whole_path(char whole[LONGEST_PATH], const char *path)
{
    size_t device = strcspn(path, ":/");
    if (!*path || device >= LONGEST_PATH - 2) {
        errno = *path ? ENAMETOOLONG : ENOENT;
        return false;
    }
    char *end = path[device] == ':' ? stpncpy(whole, path, device + 1) : stpcpy(whole, folder);
    path += path[device] == ':' ? device + 1 : 0;
    char *root = (char *)memchr(whole, ':', end - whole) + 1;
    if (*path == '/')
        end = root;
    for (size_t length; path += strspn(path, "/"), length = strcspn(path, "/"); path += length) {
        if (length == 2 && path[0] == '.' && path[1] == '.') {
            while (end > root && *--end != '/')
                continue;
        } else if (end - whole + length + 2 >= LONGEST_PATH) {
            errno = ENAMETOOLONG;
            return false;
        } else if (length > 1 || *path != '.') {
            *end++ = '/';
            end = stpncpy(end, path, length);
        }
    }
    strcpy(end, end == root ? "/" : "");
    return true;
}

void __psp_enter_folder_of(const char *program)
{
    char whole[LONGEST_PATH];
    if (__psp_whole_path(whole, program)) {
        *strrchr(whole, '/') = '\0';
        strcpy(folder, whole);
    }
}

REPLACEABLE int chdir(const char *path)
{
    char whole[LONGEST_PATH];
    psp_file_facts facts;
    if (!__psp_whole_path(whole, path))
        return -1;
    /* The firmware knows no facts of a device's root. */
    char *last = strchr(whole, '\0') - 1;
    if (*last == '/') {
        *last = '\0';
    } else if (__psp_result(sceIoGetstat(whole, &facts)) < 0) {
        return -1;
    } else if (!(facts.mode & PSP_MODE_FOLDER)) {
        errno = ENOTDIR;
        return -1;
    }
    strcpy(folder, whole);
    return 0;
}

REPLACEABLE char *getcwd(char *path, size_t size)
{
    char whole[LONGEST_PATH];
    __psp_whole_path(whole, ".");
    if (!path)
        return strdup(whole);
    if (strlen(whole) < size)
        return strcpy(path, whole);
    errno = ERANGE;
    return NULL;
}
