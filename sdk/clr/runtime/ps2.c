#include <ps2.h>

#include "system.h"

#define SDK(name) ps2_##name
#define CONSTANT(name) PS2_##name
#include "screen.inc"

/* The stack is the linker script's. */
const size_t clr_heap_size = 20 << 20, clr_stack_size = 1 << 20;

uint64_t clr_microseconds(void) { return ps2_microseconds(); }
void clr_sleep(uint32_t milliseconds) { ps2_wait_microseconds(milliseconds * 1000ull); }

/* The SDK has no pad. */
uint16_t clr_read_pad(int8_t *, int8_t *) { return 0; }
