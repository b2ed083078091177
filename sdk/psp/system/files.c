/* Newlib's system calls for open files. A program may replace any. */
#include <errno.h>
#include <fcntl.h>
#include <psp/io.h>
#include <sys/stat.h>
#include <unistd.h>

#include "system.h"

/* What PPSSPP's device answers. */
enum { EMULATOR_PRINT = 2, EMULATOR_IS_THERE };

static bool is_standard(int file)
{
    return file >= STDIN_FILENO && file <= STDERR_FILENO;
}

REPLACEABLE int open(const char *path, int flags, ...)
{
    char whole[LONGEST_PATH];
    if (!__psp_whole_path(whole, path))
        return -1;
    int access = flags & O_ACCMODE;
    int own = (access != O_WRONLY ? PSP_OPEN_READ : 0) | (access != O_RDONLY ? PSP_OPEN_WRITE : 0) |
              (flags & O_APPEND ? PSP_OPEN_APPEND : 0) | (flags & O_CREAT ? PSP_OPEN_CREATE : 0) |
              (flags & O_TRUNC ? PSP_OPEN_TRUNCATE : 0) | (flags & O_EXCL ? PSP_OPEN_EXCLUSIVE : 0);
    return __psp_result(sceIoOpen(whole, own, 0777));
}

REPLACEABLE int close(int file)
{
    return is_standard(file) ? 0 : __psp_result(sceIoClose(file));
}

REPLACEABLE _READ_WRITE_RETURN_TYPE read(int file, void *bytes, size_t size)
{
    if (file != STDIN_FILENO)
        return __psp_result(sceIoRead(file, bytes, size));
    /* Nothing is connected to a console's. */
    int count = sceIoRead(sceKernelStdin(), bytes, size);
    return count < 0 ? 0 : count;
}

REPLACEABLE _READ_WRITE_RETURN_TYPE write(int file, const void *bytes, size_t size)
{
    if (file != STDOUT_FILENO && file != STDERR_FILENO)
        return __psp_result(sceIoWrite(file, bytes, size));
    /* Some versions of PPSSPP show only the first route, and others both. */
    if (sceIoDevctl("emulator:", EMULATOR_IS_THERE, NULL, 0, NULL, 0) == 0)
        sceIoDevctl("emulator:", EMULATOR_PRINT, bytes, size, NULL, 0);
    else
        sceIoWrite(file == STDOUT_FILENO ? sceKernelStdout() : sceKernelStderr(), bytes, size);
    return size;
}

REPLACEABLE off_t lseek(int file, off_t offset, int whence)
{
    if (!is_standard(file))
        return __psp_result(sceIoLseek32(file, offset, whence));
    errno = ESPIPE;
    return -1;
}

REPLACEABLE int fstat(int file, struct stat *facts)
{
    *facts = (struct stat){.st_mode = S_IFCHR};
    if (is_standard(file))
        return 0;
    off_t place = lseek(file, 0, SEEK_CUR);
    *facts = (struct stat){.st_mode = S_IFREG | 0666, .st_size = lseek(file, 0, SEEK_END), .st_nlink = 1};
    return place < 0 || lseek(file, place, SEEK_SET) < 0 ? -1 : 0;
}

REPLACEABLE int isatty(int file)
{
    if (!is_standard(file))
        errno = ENOTTY;
    return is_standard(file);
}

REPLACEABLE int fcntl(int, int, ...)
{
    errno = ENOSYS;
    return -1;
}
