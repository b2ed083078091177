/* Newlib's system calls for files. There are only the three standard ones. A program may replace any. */
#include <errno.h>
#include <ps2/console.h>
#include <sys/stat.h>
#include <unistd.h>

#define REPLACEABLE __attribute__((weak))

static int fail(int reason)
{
    errno = reason;
    return -1;
}

static int is_standard(int file)
{
    return file >= STDIN_FILENO && file <= STDERR_FILENO;
}

REPLACEABLE _READ_WRITE_RETURN_TYPE write(int file, const void *bytes, size_t size)
{
    if (file != STDOUT_FILENO && file != STDERR_FILENO)
        return fail(EBADF);
    ps2_console_write(bytes, size);
    return size;
}

REPLACEABLE _READ_WRITE_RETURN_TYPE read(int file, void *, size_t)
{
    return file == STDIN_FILENO ? 0 : fail(EBADF);
}

REPLACEABLE int fstat(int file, struct stat *facts)
{
    if (!is_standard(file))
        return fail(EBADF);
    *facts = (struct stat){.st_mode = S_IFCHR};
    return 0;
}

REPLACEABLE int isatty(int file) { return is_standard(file) || fail(EBADF) + 1; }
REPLACEABLE int close(int file) { return is_standard(file) ? 0 : fail(EBADF); }
REPLACEABLE off_t lseek(int file, off_t, int) { return fail(is_standard(file) ? ESPIPE : EBADF); }
REPLACEABLE int fcntl(int, int, ...) { return fail(ENOSYS); }
REPLACEABLE int open(const char *, int, ...) { return fail(ENOSYS); }
REPLACEABLE int stat(const char *, struct stat *) { return fail(ENOSYS); }
REPLACEABLE int link(const char *, const char *) { return fail(ENOSYS); }
REPLACEABLE int unlink(const char *) { return fail(ENOSYS); }
