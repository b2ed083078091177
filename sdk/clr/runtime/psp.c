#include <psp.h>

#include "system.h"

#define SDK(name) psp_##name
#define CONSTANT(name) PSP_##name
#include "screen.inc"

enum { STACK_SIZE = 1 << 20 };

/* Of the 24 MiB, this leaves about 5 for types and compiled code. */
const size_t clr_heap_size = 14 << 20, clr_stack_size = STACK_SIZE;
const unsigned psp_stack_size = STACK_SIZE;

uint64_t clr_microseconds(void) { return sceKernelGetSystemTimeWide(); }

void clr_sleep(uint32_t milliseconds)
{
    for (; milliseconds > 1000; milliseconds -= 1000)
        sceKernelDelayThread(1000 * 1000);
    sceKernelDelayThread(milliseconds * 1000);
}

uint16_t clr_read_pad(int8_t *x, int8_t *y)
{
    psp_pad pad = psp_pad_read();
    *x = pad.x;
    *y = pad.y;
    return pad.held;
}
