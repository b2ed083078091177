/* Access to the VDP's memories by the CPU. */
#include <md/system.h>

#include "vdp_ports.h"

/* Callers pass data of any type. */
typedef uint16_t __attribute__((may_alias)) any_word;

void md_vdp_write(md_memory memory, uint16_t address, const void *source, uint16_t words)
{
    const any_word *next = source;
    for (; words > 0; address += 2 * VDP_BURST_WORDS) {
        uint16_t burst = at_most(words, VDP_BURST_WORDS);
        words -= burst;
        uint16_t interrupts = md_interrupts_disable();
        VDP_COMMAND = vdp_write_command(memory, address);
        while (burst--)
            VDP_DATA = *next++;
        md_interrupts_restore(interrupts);
    }
}

void md_vdp_read(md_memory memory, uint16_t address, void *destination, uint16_t words)
{
    /* The bits that a memory does not have read as noise. */
    uint16_t mask = memory == MD_VRAM ? 0xFFFF : memory == MD_CRAM ? 0x0EEE : 0x07FF;
    any_word *next = destination;
    for (; words > 0; address += 2 * VDP_BURST_WORDS) {
        uint16_t burst = at_most(words, VDP_BURST_WORDS);
        words -= burst;
        uint16_t interrupts = md_interrupts_disable();
        VDP_COMMAND = vdp_read_command(memory, address);
        while (burst--)
            *next++ = VDP_DATA & mask;
        md_interrupts_restore(interrupts);
    }
}

void md_vdp_fill(md_memory memory, uint16_t address, uint16_t value, uint16_t words)
{
    for (; words > 0; address += 2 * VDP_BURST_WORDS) {
        uint16_t burst = at_most(words, VDP_BURST_WORDS);
        words -= burst;
        uint16_t interrupts = md_interrupts_disable();
        VDP_COMMAND = vdp_write_command(memory, address);
        while (burst--)
            VDP_DATA = value;
        md_interrupts_restore(interrupts);
    }
}
