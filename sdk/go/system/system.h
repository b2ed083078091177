/* Go's runtime takes a console for Linux on MIPS. This library serves the calls that it makes.
 * A function here that gives a `long` gives what Linux would: a result, or the negative of Linux's number for an error. */
#pragma once

#include <errno.h>
#include <stddef.h>
#include <stdint.h>

#define PRIVATE(name) __asm__("__go_" #name)

int __go_linux_errno(int error);

static inline long failure(int error)
{
    return -__go_linux_errno(error);
}

/* For a function of C that sets errno. */
static inline long outcome(long result)
{
    return result < 0 ? failure(errno) : result;
}

struct linux_time {
    int32_t seconds, nanoseconds;
};

/* The calls of Linux's O32, and those that runtime/console.go adds. */
enum {
    SYS_EXIT = 4001, SYS_READ = 4003, SYS_WRITE, SYS_OPEN, SYS_CLOSE, SYS_CHDIR = 4012, SYS_GETPID = 4020, SYS_GETUID = 4024,
    SYS_DUP = 4041, SYS_GETGID = 4047, SYS_GETEUID = 4049, SYS_GETEGID, SYS_FCNTL = 4055, SYS_DUP2 = 4063, SYS_GETTIMEOFDAY = 4078,
    SYS_MMAP = 4090, SYS_MUNMAP, SYS_FCHMOD = 4094, SYS_FSYNC = 4118, SYS_FCHDIR = 4133, SYS_LLSEEK = 4140, SYS_FDATASYNC = 4152,
    SYS_SCHED_YIELD = 4162, SYS_NANOSLEEP = 4166, SYS_SIGACTION = 4194, SYS_SIGPROCMASK, SYS_PREAD = 4200, SYS_PWRITE,
    SYS_GETCWD = 4203, SYS_SIGALTSTACK = 4206, SYS_MMAP2 = 4210, SYS_TRUNCATE, SYS_FTRUNCATE, SYS_STAT, SYS_LSTAT, SYS_FSTAT,
    SYS_GETDENTS = 4219, SYS_FCNTL64, SYS_GETTID = 4222, SYS_FUTEX = 4238, SYS_EXIT_GROUP = 4246, SYS_EPOLL_CTL = 4249,
    SYS_CLOCK_GETTIME = 4263, SYS_OPENAT = 4288, SYS_MKDIRAT, SYS_FSTATAT = 4293, SYS_UNLINKAT, SYS_RENAMEAT,
    SYS_READLINKAT = 4298, SYS_FCHMODAT, SYS_FACCESSAT, SYS_EPOLL_PWAIT = 4313, SYS_UTIMENSAT = 4316, SYS_EVENTFD = 4325,
    SYS_EPOLL_CREATE, SYS_PIPE = 4328,
    GET_G = 8000, SET_G, HAS_CALLBACKS, TAKE_BLOCK, RETURN_BLOCK, HAS_BLOCKS,
};

/* The descriptors that the C library knows nothing of. */
enum { POLLER = 1000, POLLERS_EVENT, FIRST_PIPE };

/* files.c */
long file_call(long number, const long *arguments) PRIVATE(file_call);

/* memory.c */
long map_memory(void *address, size_t size, int flags) PRIVATE(map_memory);
void *take_block(size_t size) PRIVATE(take_block);
bool has_blocks(size_t size, unsigned count) PRIVATE(has_blocks);

/* pipes.c */
long open_pipe(int ends[2]) PRIVATE(open_pipe);
long read_pipe(int end, char *bytes, size_t size) PRIVATE(read_pipe);
long write_pipe(int end, const char *bytes, size_t size) PRIVATE(write_pipe);
long close_pipe(int end) PRIVATE(close_pipe);

/* threads.c */
typedef void thread_entry(void *g);
void prepare_threads(thread_entry *entry) PRIVATE(prepare_threads);
void *__go_g(void);
void set_g(void *g) PRIVATE(set_g);
extern int runtime_is_ready PRIVATE(runtime_is_ready);

/* waiting.c. A null limit means none. */
long wait_while(const int *word, int value, const struct linux_time *limit) PRIVATE(wait_while);
long wake(const int *word, int most) PRIVATE(wake);

/* poller.c */
struct linux_event;
long poller_add(int descriptor, const struct linux_event *event) PRIVATE(poller_add);
long poller_wait(struct linux_event *event, int milliseconds) PRIVATE(poller_wait);
long set_pollers_event(bool is_set) PRIVATE(set_pollers_event);
