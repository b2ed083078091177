/* Newlib's system calls that are the same wherever there is one process. A program may replace any. */
#include <errno.h>
#include <signal.h>
#include <stdint.h>
#include <time.h>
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

/* std::random_device and arc4random end the program without this. The clocks can seed a game, and nothing secret. */
REPLACEABLE int getentropy(void *bytes, size_t size)
{
    static uint32_t state;
    state += time(NULL) + clock();
    for (unsigned char *byte = bytes; size--; byte++)
        *byte = (state = state * 1664525 + 1013904223) >> 24;
    return 0;
}
