/* What compiled code calls, and libgcc leaves to the system. */
#include <ps2/kernel.h>

/* For a nested function's trampoline, and __builtin___clear_cache. */
__attribute__((weak)) int _flush_cache(char *start, int size, int caches)
{
    (void)start, (void)size, (void)caches;
    ps2_flush_cache(PS2_WRITE_BACK_DATA);
    ps2_flush_cache(PS2_FORGET_INSTRUCTIONS);
    return 0;
}

/* The R5900 runs instructions in order. */
__attribute__((weak)) void __speculation_barrier(void) {}
