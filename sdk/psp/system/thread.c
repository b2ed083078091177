#include <psp/thread.h>
#include <stddef.h>

#include "system.h"

struct work {
    int (*function)(void *);
    void *argument;
};

static int enter(unsigned, void *bytes)
{
    struct work *work = bytes;
    mask_float_exceptions();
    return work->function(work->argument);
}

int psp_thread_start(int (*function)(void *), void *argument, int priority, int stack_size)
{
    int thread = sceKernelCreateThread("thread", enter, priority, stack_size, PSP_THREAD_USER | PSP_THREAD_VFPU, NULL);
    if (thread < 0)
        return thread;
    int result = sceKernelStartThread(thread, sizeof(struct work), &(struct work){function, argument});
    if (result < 0)
        sceKernelDeleteThread(thread);
    return result < 0 ? result : thread;
}

int psp_thread_join(int thread)
{
    int result = sceKernelWaitThreadEnd(thread, NULL);
    sceKernelDeleteThread(thread);
    return result;
}
