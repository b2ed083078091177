/* Newlib's system calls that are the same wherever there is one process. A program may replace any. */
#include <errno.h>
#include <signal.h>
#include <unistd.h>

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
