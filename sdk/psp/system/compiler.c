/* What compiled code calls, and libgcc leaves to the system. */
#include <psp/kernel.h>

#include "system.h"

/* For a nested function's trampoline, and __builtin___clear_cache. */
REPLACEABLE int _flush_cache(char *, int, int)
{
    sceKernelDcacheWritebackAll();
    sceKernelIcacheInvalidateAll();
    return 0;
}

/* The Allegrex runs instructions in order. */
REPLACEABLE void __speculation_barrier(void) {}
