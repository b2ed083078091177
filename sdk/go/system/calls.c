/* Where a SYSCALL in Go leads. */
#include <pthread.h>
#include <sched.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#include "system.h"

enum { LINUX_REALTIME = 0, FUTEX_WAIT = 128, FUTEX_WAKE, NO_SIGNAL_STACK = 2 };

/* callbacks.c has it, and is linked only if Go exports a function. */
extern const bool __go_has_callbacks __attribute__((weak));

static long read_clock(bool is_real, struct linux_time *time)
{
    struct timespec now;
    clock_gettime(is_real ? CLOCK_REALTIME : CLOCK_MONOTONIC, &now);
    /* The runtime takes a steady time of 0 for none. */
    *time = (struct linux_time){now.tv_sec + !is_real, now.tv_nsec};
    return 0;
}

static long read_time_of_day(struct linux_time *time)
{
    read_clock(true, time);
    time->nanoseconds /= 1000;
    return 0;
}

static long sleep_for(const struct linux_time *time)
{
    return outcome(nanosleep(&(struct timespec){time->seconds, time->nanoseconds}, NULL));
}

static long futex(int *word, int operation, int value, const struct linux_time *limit)
{
    return operation == FUTEX_WAIT ? wait_while(word, value, limit) : operation == FUTEX_WAKE ? wake(word, value) : failure(ENOSYS);
}

static long describe_signal_stack(int *stack)
{
    if (stack)
        stack[2] = NO_SIGNAL_STACK;
    return 0;
}

static long own_descriptor_call(long number, int descriptor, char *bytes, size_t size)
{
    if (descriptor == POLLERS_EVENT && number != SYS_CLOSE)
        return set_pollers_event(number == SYS_WRITE);
    return number == SYS_READ ? read_pipe(descriptor, bytes, size) : number == SYS_WRITE ? write_pipe(descriptor, bytes, size) : close_pipe(descriptor);
}

/* `call` holds the number and six arguments. */
long __go_system_call(const long *call)
{
    const long number = call[0], *a = call + 1;
    switch (number) {
    case SYS_CLOCK_GETTIME: return read_clock(a[0] == LINUX_REALTIME, (void *)a[1]);
    case SYS_GETTIMEOFDAY: return read_time_of_day((void *)a[0]);
    case SYS_NANOSLEEP: return sleep_for((void *)a[0]);
    case SYS_FUTEX: return futex((void *)a[0], a[1], a[2], (void *)a[3]);
    case SYS_SCHED_YIELD: return sched_yield();
    case SYS_GETTID: return (long)pthread_self();
    case SYS_EXIT: pthread_exit(NULL);
    case SYS_EXIT_GROUP: _exit(a[0]);
    case GET_G: return (long)__go_g();
    case SET_G: set_g((void *)a[0]); return 0;
    case HAS_CALLBACKS: return &__go_has_callbacks != NULL;

    case SYS_MMAP:
    case SYS_MMAP2: return map_memory((void *)a[0], a[1], a[3]);
    case SYS_MUNMAP:
    case RETURN_BLOCK: free((void *)a[0]); return 0;
    case TAKE_BLOCK: return (long)take_block(a[0]);
    case HAS_BLOCKS: return has_blocks(a[0], a[1]);

    case SYS_EPOLL_CREATE: return POLLER;
    case SYS_EVENTFD: return POLLERS_EVENT;
    case SYS_EPOLL_CTL: return poller_add(a[2], (void *)a[3]);
    case SYS_EPOLL_PWAIT: return poller_wait((void *)a[1], a[3]);
    case SYS_PIPE: return open_pipe((void *)a[0]);
    case SYS_READ:
    case SYS_WRITE:
    case SYS_CLOSE: return a[0] >= POLLER ? own_descriptor_call(number, a[0], (void *)a[1], a[2]) : file_call(number, a);

    /* No signal ever comes. */
    case SYS_SIGACTION:
    case SYS_SIGPROCMASK: return 0;
    case SYS_SIGALTSTACK: return describe_signal_stack((void *)a[1]);

    case SYS_GETPID: return getpid();
    case SYS_GETUID:
    case SYS_GETEUID: return getuid();
    case SYS_GETGID:
    case SYS_GETEGID: return getgid();
    default: return file_call(number, a);
    }
}
