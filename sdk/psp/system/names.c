/* Newlib's system calls for files by name. A program may replace any. */
#include <errno.h>
#include <psp/io.h>
#include <sys/stat.h>
#include <unistd.h>

#include "system.h"

REPLACEABLE int stat(const char *path, struct stat *facts)
{
    char whole[LONGEST_PATH];
    psp_file_facts own;
    if (!__psp_whole_path(whole, path) || __psp_result(sceIoGetstat(whole, &own)) < 0)
        return -1;
    mode_t kind = own.mode & PSP_MODE_FOLDER ? S_IFDIR : S_IFREG;
    *facts = (struct stat){.st_mode = kind | (own.mode & 0777), .st_size = own.size, .st_nlink = 1};
    return 0;
}

static int with_whole(const char *path, int (*call)(const char *))
{
    char whole[LONGEST_PATH];
    return __psp_whole_path(whole, path) ? __psp_result(call(whole)) : -1;
}

static int make_folder(const char *path)
{
    return sceIoMkdir(path, 0777);
}

REPLACEABLE int unlink(const char *path) { return with_whole(path, sceIoRemove); }
REPLACEABLE int rmdir(const char *path) { return with_whole(path, sceIoRmdir); }
REPLACEABLE int mkdir(const char *path, mode_t) { return with_whole(path, make_folder); }

REPLACEABLE int _rename(const char *from, const char *to)
{
    char old[LONGEST_PATH], new[LONGEST_PATH];
    return __psp_whole_path(old, from) && __psp_whole_path(new, to) ? __psp_result(sceIoRename(old, new)) : -1;
}

REPLACEABLE int link(const char *, const char *)
{
    errno = ENOSYS;
    return -1;
}
