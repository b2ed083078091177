/* The Z80's control lines. */
#ifndef Z80_PORTS_H
#define Z80_PORTS_H

#include <stdbool.h>
#include <stdint.h>

#define Z80_BUS (*(volatile uint16_t *)0xA11100)
#define Z80_RESET (*(volatile uint16_t *)0xA11200)

enum { Z80_BUS_RELEASE = 0, Z80_BUS_REQUEST = 0x100 };
enum { Z80_RESET_ASSERT = 0, Z80_RESET_CLEAR = 0x100 };

static inline bool z80_bus_is_ours(void)
{
    return !(Z80_BUS & 0x100);
}

/* A Z80 that reaches for the 68000's bus can spoil a DMA transfer or a pad
   read. This pair keeps it off, with interrupts disabled in between. It waits
   for nothing and leaves the reset line alone, so it is safe in any state,
   even under a sound driver that does not use this library. */
static inline bool z80_pause(void)
{
    bool was_paused = z80_bus_is_ours();
    Z80_BUS = Z80_BUS_REQUEST;
    return was_paused;
}

static inline void z80_resume(bool was_paused)
{
    if (!was_paused)
        Z80_BUS = Z80_BUS_RELEASE;
}

#endif
