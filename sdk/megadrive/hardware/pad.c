/* Pads answer on six lines, and a seventh selects which buttons those carry. */
#include <md/pad.h>
#include <md/system.h>

#include "z80_ports.h"

#define PORT_1_DATA ((volatile uint8_t *)0xA10003)
#define DIRECTION_OFFSET 6
#define SELECT 0x40
#define CYCLES 4

/* Returns a 1 for each line that the pad pulls low. */
static inline uint8_t sample(volatile uint8_t *data, uint8_t select)
{
    *data = select;
    __asm__ volatile("nop\n\tnop"); /* the lines need time to settle */
    return ~*data & 0x3F;
}

void md_pad_update(md_pad *pad, md_port port)
{
    volatile uint8_t *data = PORT_1_DATA + (port == MD_PORT_2 ? 2 : 0);
    uint8_t high[CYCLES], low[CYCLES];

    /* A six-button pad loses count of the cycles if they are held up. */
    uint16_t interrupts = md_interrupts_disable();
    bool was_paused = z80_pause();
    *data = SELECT;
    data[DIRECTION_OFFSET] = SELECT;
    for (uint8_t cycle = 0; cycle < CYCLES; cycle++) {
        high[cycle] = sample(data, SELECT);
        low[cycle] = sample(data, 0);
    }
    *data = SELECT;
    z80_resume(was_paused);
    md_interrupts_restore(interrupts);

    md_buttons held = 0;
    pad->type = MD_PAD_NONE;
    /* Any pad shows left and right together while the select line is low. */
    if ((low[0] & 0x0C) == 0x0C) {
        pad->type = MD_PAD_THREE_BUTTON;
        held = high[0] | (low[0] & 0x30) << 2;
        /* Six buttons show as all four directions in the third cycle only. A
           three-button pad with up and down held shows them in every cycle. */
        if ((low[2] & 0x0F) == 0x0F && (low[3] & 0x0F) != 0x0F) {
            pad->type = MD_PAD_SIX_BUTTON;
            held |= (high[3] & 0x0F) << 8;
        }
    }
    pad->pressed = held & ~pad->held;
    pad->released = pad->held & ~held;
    pad->held = held;
}
