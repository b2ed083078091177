/* The GIF's DMA channel. A transfer happens some time after its start, so data that is changed too soon shows. */

#include "arithmetic.h"
#include "ending.h"
#include "ps2.h"

enum { GIF_CHCR = 0x1000A000, GIF_MADR = 0x1000A010, GIF_QWC = 0x1000A020, GIF_TADR = 0x1000A030, SIF0_CHCR = 0x1000C000, D_CTRL = 0x1000E000 };
enum { CHAIN = 0x004, INTERLEAVE = 0x008, SENDS_TAGS = 0x040, STOPS_AT_MARKS = 0x080, BUSY = 0x100 };
enum { LAST_REFERENCE, CONTINUE, NEXT, REFERENCE, STALLING_REFERENCE, CALL, RETURN, LAST };

#define IN_SCRATCHPAD 0x80000000u
#define DMA_ENABLED 1u
#define DELAY 1024
#define MOST_TAGS (RAM_END / 16)

static uint32_t control, data, count, next_tag, controller, started_at;
static uint64_t due = NEVER;

static void fetch(uint32_t address, uint64_t (*quadwords)[2], unsigned wanted)
{
    if (address % 16 != 0)
        end_with_crash(GDB_SIGBUS, started_at, "DMA from the misaligned address 0x%08x", address);
    bool is_scratchpad = address & IN_SCRATCHPAD;
    if ((!is_scratchpad && address >= RAM_END) || !cpu_try_read(is_scratchpad ? SCRATCHPAD | (address & 0x3FF0) : address, quadwords, 16 * wanted))
        end_with_crash(GDB_SIGSEGV, started_at, "DMA from the bad address 0x%08x", address);
}

static void send_data(void)
{
    uint64_t quadwords[256][2];
    for (unsigned piece; (piece = MIN(count, 256)) > 0; count -= piece, data += 16 * piece) {
        fetch(data, quadwords, piece);
        for (unsigned i = 0; i < piece; i++)
            gif_receive(quadwords[i]);
    }
}

static void follow_chain(void)
{
    uint32_t returns[2], depth = 0;
    for (unsigned tags = 0; tags < MOST_TAGS; tags++) {
        uint64_t tag[2];
        fetch(next_tag, &tag, 1);
        unsigned kind = bits_of(tag[0], 28, 3);
        uint32_t address = tag[0] >> 32;
        bool refers = kind == LAST_REFERENCE || kind == REFERENCE || kind == STALLING_REFERENCE;
        count = bits_of(tag[0], 0, 16);
        data = refers ? address : next_tag + 16;
        send_data();
        if (kind == LAST_REFERENCE || kind == LAST || (kind == RETURN && depth == 0) || (control & STOPS_AT_MARKS && bits_of(tag[0], 31, 1)))
            return;
        if (kind == CALL && depth == 2)
            end_with_crash(GDB_SIGBUS, started_at, "a DMA chain's calls nest three deep");
        if (kind == CALL)
            returns[depth++] = data;
        next_tag = refers ? next_tag + 16 : kind == CONTINUE ? data : kind == RETURN ? returns[--depth] : address;
    }
    end_with_crash(GDB_SIGBUS, started_at, "a DMA chain has no end");
}

uint64_t dma_advance(void)
{
    if (cpu_cycles >= due) {
        due = NEVER;
        send_data();
        if (control & CHAIN)
            follow_chain();
        control &= ~BUSY;
        interrupts_raise(OF_THE_GIF);
    }
    return due;
}

bool dma_access(uint32_t address, uint32_t *value, bool is_write)
{
    if (address == SIF0_CHCR && !is_write) {
        *value = sif_is_receiving() ? BUSY : 0;
        return true;
    }
    uint32_t *field = address == GIF_CHCR ? &control : address == GIF_MADR ? &data : address == GIF_QWC ? &count
                    : address == GIF_TADR ? &next_tag : address == D_CTRL ? &controller : NULL;
    if (!field || !is_write) {
        *value = field ? *field : 0;
        return field;
    }
    if (field != &controller && due != NEVER)
        end_with_crash(GDB_SIGBUS, cpu_pc(), "a DMA channel is set up while it is busy");
    *field = field == &count ? (uint16_t)*value : *value;
    if (control & BUSY && controller & DMA_ENABLED && due == NEVER) {
        if (control & (INTERLEAVE | SENDS_TAGS))
            end_not_modelled("the DMA mode 0x%x", control);
        started_at = cpu_pc();
        interrupts_expect(due = cpu_cycles + DELAY);
    }
    return true;
}
