/* The Z80's bus and memory, which take byte accesses only. */
#include <md/system.h>
#include <md/z80.h>

#include "z80_ports.h"

#define Z80_RAM ((volatile uint8_t *)0xA00000)

/* A running Z80 gives up its bus within a few cycles; this is hundreds. */
#define GRANT_POLLS 32

/* The YM2612 needs a reset of 192 cycles, and a turn takes at least 14. */
#define RESET_TURNS 16

static const uint8_t idle_program[] = {
    0xF3,       /* di */
    0x18, 0xFE, /* jr to itself */
};

static uint16_t open_requests;

static void copy_bytes(volatile uint8_t *to, const volatile uint8_t *from, uint16_t size)
{
    while (size--)
        *to++ = *from++;
}

static void reset_and_regain_bus(void)
{
    uint16_t interrupts = md_interrupts_disable();
    Z80_RESET = Z80_RESET_ASSERT;
    for (volatile uint8_t turns = RESET_TURNS; turns > 0; turns--)
        continue;
    Z80_RESET = Z80_RESET_CLEAR;
    while (!z80_bus_is_ours())
        continue;
    md_interrupts_restore(interrupts);
}

static void take_bus(void)
{
    Z80_BUS = Z80_BUS_REQUEST;
    for (uint8_t polls = 0; polls < GRANT_POLLS; polls++)
        if (z80_bus_is_ours())
            return;
    /* So it is in reset, as after power-on, where it grants nothing. Once out,
       it would run whatever its RAM happens to hold. */
    reset_and_regain_bus();
    copy_bytes(Z80_RAM, idle_program, sizeof idle_program);
}

void md_z80_request_bus(void)
{
    uint16_t interrupts = md_interrupts_disable();
    if (open_requests++ == 0)
        take_bus();
    md_interrupts_restore(interrupts);
}

void md_z80_release_bus(void)
{
    uint16_t interrupts = md_interrupts_disable();
    if (open_requests > 0 && --open_requests == 0)
        Z80_BUS = Z80_BUS_RELEASE;
    md_interrupts_restore(interrupts);
}

static bool copy_if_it_fits(uint16_t address, volatile uint8_t *to, const volatile uint8_t *from,
                            uint16_t size)
{
    if ((uint32_t)address + size > MD_Z80_RAM_SIZE)
        return false;
    md_z80_request_bus();
    copy_bytes(to, from, size);
    md_z80_release_bus();
    return true;
}

bool md_z80_write(uint16_t address, const void *source, uint16_t size)
{
    return copy_if_it_fits(address, Z80_RAM + address, source, size);
}

bool md_z80_read(uint16_t address, void *destination, uint16_t size)
{
    return copy_if_it_fits(address, destination, Z80_RAM + address, size);
}

bool md_z80_load(const void *program, uint16_t size)
{
    md_z80_request_bus();
    bool fits = md_z80_write(0, program, size);
    if (fits)
        reset_and_regain_bus();
    md_z80_release_bus();
    return fits;
}

void md_z80_stop(void)
{
    md_z80_load(idle_program, sizeof idle_program);
}
