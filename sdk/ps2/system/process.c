/* Newlib's system calls for the one process. A program may replace any. */
#include <errno.h>
#include <ps2/kernel.h>
#include <signal.h>
#include <unistd.h>

#define REPLACEABLE __attribute__((weak))

extern char _end[];

REPLACEABLE void _exit(int status)
{
    for (;;)
        ps2_kernel_call(PS2_EXIT, status, 0, 0, 0);
}

REPLACEABLE void *sbrk(ptrdiff_t more)
{
    static char *top = _end;
    char *limit = (char *)ps2_kernel_call(PS2_END_OF_HEAP, 0, 0, 0, 0);
    if (more > limit - top || more < _end - top) {
        errno = ENOMEM;
        return (void *)-1;
    }
    top += more;
    return top - more;
}

REPLACEABLE pid_t getpid(void)
{
    return 1;
}

REPLACEABLE int kill(pid_t process, int signal)
{
    if (process != getpid()) {
        errno = ESRCH;
        return -1;
    }
    /* abort goes on to report where it was called. */
    if (signal != 0 && signal != SIGABRT)
        _exit(128 + signal);
    return 0;
}

/* C++'s <random> refers to this. */
REPLACEABLE int getentropy(void *, size_t)
{
    errno = ENOSYS;
    return -1;
}
