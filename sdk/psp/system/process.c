/* Newlib's system calls for the end and the heap. A program may replace any. */
#include <errno.h>
#include <psp/kernel.h>
#include <unistd.h>

#include "system.h"

REPLACEABLE void _exit(int status)
{
    /* Only emulators and debuggers look at a status. */
    if (status != 0)
        sceKernelExitGameWithStatus(status);
    for (;;)
        sceKernelExitGame();
}

REPLACEABLE void *sbrk(ptrdiff_t more)
{
    static char *start;
    static ptrdiff_t used, size;
    if (!start) {
        ptrdiff_t wanted = sceKernelMaxFreeMemSize() - psp_heap_reserve;
        int block = wanted > 0 ? sceKernelAllocPartitionMemory(PSP_USER_PARTITION, "heap", PSP_LOWEST_ADDRESS, wanted, NULL) : -1;
        if (block >= 0) {
            start = sceKernelGetBlockHeadAddr(block);
            size = wanted;
        }
    }
    if (more > size - used || more < -used) {
        errno = ENOMEM;
        return (void *)-1;
    }
    used += more;
    return start + used - more;
}

#include "../../common/one-process.inc"
