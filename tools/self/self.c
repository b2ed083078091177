#include "self.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "bytes.h"

#ifdef _WIN32
#include <windows.h>
#else
#include <sys/auxv.h>
#endif

char *own_folder(void)
{
    static char path[32768];
#ifdef _WIN32
    int is_found = GetModuleFileNameA(NULL, path, sizeof path - 1) > 0;
#else
    /* A bare root has no /proc to ask. */
    int is_found = realpath((const char *)getauxval(AT_EXECFN), path) != NULL;
#endif
    if (!is_found)
        fail("this program cannot find its own folder: %s\nhelp: run it by its full path", strerror(errno));
    path[file_name(path) - path] = '\0';
    return path;
}
