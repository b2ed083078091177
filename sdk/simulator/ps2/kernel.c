/* The kernel calls that the SDK makes. */
#include "ending.h"
#include "ps2.h"

enum {
    SET_GS_CRT = 0x02, EXIT = 0x04, EXIT_THREAD = 0x23, SETUP_THREAD = 0x3C, SETUP_HEAP, END_OF_HEAP,
    FLUSH_CACHE = 0x64, GS_GET_IMR = 0x70, GS_PUT_IMR, GET_MEMORY_SIZE = 0x7F,
};

#define AUTOMATIC 0xFFFFFFFFu
/* The kernel saves a thread's registers at the top of its stack. */
#define CONTEXT_SIZE 0x2A0

static uint32_t stack_bottom, heap_end, gs_interrupt_mask = 0xFF00;

static uint32_t setup_thread(uint32_t stack, uint32_t size, uint32_t arguments)
{
    const uint32_t no_arguments[2] = {0};
    if (arguments)
        cpu_write(arguments, no_arguments, sizeof no_arguments);
    stack_bottom = stack == AUTOMATIC ? RAM_END - size : stack;
    return stack_bottom + size - CONTEXT_SIZE;
}

static uint32_t serve(int32_t number, uint32_t a, uint32_t b, uint32_t c, uint32_t d)
{
    switch (number) {
    case SET_GS_CRT: video_set_mode(a, b); return 0;
    case EXIT: end_with_status(a);
    case EXIT_THREAD: end_with_status(0);
    case SETUP_THREAD: return setup_thread(b, c, d);
    case SETUP_HEAP: return heap_end = b == AUTOMATIC ? stack_bottom : a + b;
    case END_OF_HEAP: return heap_end;
    case FLUSH_CACHE: return 0;
    case GS_GET_IMR: return gs_interrupt_mask;
    case GS_PUT_IMR: gs_interrupt_mask = a; return 0;
    case GET_MEMORY_SIZE: return RAM_END;
    default: end_not_modelled("the kernel call %d", number);
    }
}

void kernel_call(uint32_t)
{
    cpu_set_gpr(V0, (int32_t)serve(cpu_gpr(V1), cpu_gpr(A0), cpu_gpr(A1), cpu_gpr(A2), cpu_gpr(A3)));
}
