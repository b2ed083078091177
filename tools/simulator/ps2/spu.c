/* The sound chip: uploads through its first core, and the voices of its second, without envelopes or effects. */
#include <string.h>

#include "arithmetic.h"
#include "ending.h"
#include "iop.h"
#include "sound.h"

#define SPU 0x1F900000u
#define BUS 0x1F801000u
#define SECOND_CORE 0x400
#define VOICES 24
#define RATE 48000
#define MEMORY_SIZE (2u << 20)
#define SAMPLES_IN_A_BLOCK 28
#define PITCH_OF_ONE 0x1000

enum { VOLUME = 0, PITCH = 4 };
enum {
    MIXED = 0x188, SOURCES = 0x198, CONTROL = 0x19A, KEY_ON = 0x1A0, KEY_OFF = 0x1A4, UPLOAD_ADDRESS = 0x1A8, VOICE_START = 0x1C0,
    HAS_ENDED = 0x340, STATUS = 0x344, SECOND_MASTER = 0x788,
};
enum { TRANSFER_MODE = 0x30, UPLOADS = 0x20, AUDIBLE = 0xC000, IS_READY_FOR_DMA = 0x80, DRY_LEFT = 0x800 };
enum { DMA_ADDRESS = 0x0C0, DMA_BLOCKS = 0x0C4, DMA_CONTROL = 0x0C8, DMA_PRIORITIES = 0x0F0 };
enum { DMA_STARTS_TO_CHIP = 0x01000201, DMA_BUSY = 0x01000000, DMA_IS_ENABLED = 0x80000 };
enum { ENDS = 1, GOES_ON = 2, LOOP_START = 4 };

static uint16_t registers[0x800 / 2];
static uint32_t bus_registers[0x800 / 4], ended;
static uint8_t memory[MEMORY_SIZE];
static uint64_t samples_made;

static struct voice {
    bool is_on;
    uint32_t block, loop, index, fraction;
    /* The last two samples, the newest first. */
    int history[2];
} voices[VOICES];

#define AT(offset) registers[(offset) / 2]

static uint32_t address_at(unsigned offset)
{
    return (AT(offset) << 16 | AT(offset + 2)) * 2u % MEMORY_SIZE;
}

static int16_t saturated(int value)
{
    return MAX(INT16_MIN, MIN(value, INT16_MAX));
}

static void decode_next(struct voice *voice)
{
    static const int filters[8][2] = {{0, 0}, {60, 0}, {115, -52}, {98, -55}, {122, -60}};
    if (voice->index == SAMPLES_IN_A_BLOCK) {
        unsigned flags = memory[voice->block + 1];
        voice->index = 0;
        voice->block = flags & ENDS ? voice->loop : (voice->block + 16) % MEMORY_SIZE;
        voice->is_on = (flags & (ENDS | GOES_ON)) != ENDS;
        ended |= (flags & ENDS) << (voice - voices);
    }
    const uint8_t *block = &memory[voice->block];
    if (block[1] & LOOP_START)
        voice->loop = voice->block;
    const int *filter = filters[block[0] >> 4 & 7];
    int step = (int16_t)(block[2 + voice->index / 2] >> voice->index % 2 * 4 << 12) >> (block[0] & 15);
    int sample = saturated(step + ((filter[0] * voice->history[0] + filter[1] * voice->history[1] + 32) >> 6));
    voice->history[1] = voice->history[0];
    voice->history[0] = sample;
    voice->index++;
}

static int scaled(int sample, uint16_t volume)
{
    if (volume & 0x8000)
        end_not_modelled("volumes that sweep");
    return sample * (int16_t)(volume << 1) >> 15;
}

static void mix(int16_t pair[2])
{
    int sums[2] = {0};
    for (unsigned i = 0; i < VOICES; i++) {
        struct voice *voice = &voices[i];
        unsigned own = SECOND_CORE + 16 * i;
        if (!voice->is_on)
            continue;
        int sample = voice->history[1] + (voice->history[0] - voice->history[1]) * (int)voice->fraction / PITCH_OF_ONE;
        for (int side = 0; side < 2; side++)
            if (AT(SECOND_CORE + MIXED + 8 * side + i / 16 * 2) >> i % 16 & 1)
                sums[side] += scaled(sample, AT(own + VOLUME + 2 * side));
        for (voice->fraction += MIN(AT(own + PITCH), 0x3FFF); voice->fraction >= PITCH_OF_ONE && voice->is_on; voice->fraction -= PITCH_OF_ONE)
            decode_next(voice);
    }
    for (int side = 0; side < 2; side++) {
        bool is_heard = (AT(SECOND_CORE + CONTROL) & AUDIBLE) == AUDIBLE && AT(SECOND_CORE + SOURCES) & DRY_LEFT >> side;
        pair[side] = is_heard ? scaled(saturated(sums[side]), AT(SECOND_MASTER + 2 * side)) : 0;
    }
}

void spu_advance(void)
{
    uint64_t now = cpu_cycles / (CYCLES_IN_A_SECOND / RATE);
    if (!options.audio && !AT(SECOND_CORE + CONTROL))
        samples_made = now;
    for (int16_t pair[2]; samples_made < now; samples_made++) {
        mix(pair);
        sound_record(RATE, pair, 1);
    }
}

static void press_keys(uint32_t chosen, bool on)
{
    for (unsigned i = 0; i < VOICES; i++) {
        uint32_t start = address_at(SECOND_CORE + VOICE_START + 12 * i) & ~15u;
        if (chosen >> i & 1)
            voices[i] = (struct voice){.is_on = on, .block = start, .loop = start};
    }
    ended &= on ? ~chosen : ended;
}

static uint16_t read_register(unsigned offset)
{
    if ((offset & ~2u) == SECOND_CORE + HAS_ENDED)
        return ended >> offset % 4 * 8;
    if (offset % SECOND_CORE != STATUS)
        end_not_modelled("reading the sound chip's register 0x%x", offset);
    return AT(offset - STATUS + CONTROL) & TRANSFER_MODE ? IS_READY_FOR_DMA : 0;
}

static void write_register(unsigned offset, uint16_t value)
{
    AT(offset) = value;
    if (offset >= SECOND_CORE + KEY_ON && offset < SECOND_CORE + KEY_OFF + 4)
        press_keys(value << offset % 4 * 8, offset < SECOND_CORE + KEY_OFF);
    else if ((offset & ~2u) == KEY_ON && value)
        end_not_modelled("the voices of the sound chip's first core");
}

/* A transfer that is not set up in full stays busy. */
static void upload(void)
{
    uint32_t blocks = bus_registers[DMA_BLOCKS / 4], size = 4 * (blocks >> 16) * (uint16_t)blocks, place = address_at(UPLOAD_ADDRESS);
    if ((AT(CONTROL) & TRANSFER_MODE) != UPLOADS || !(bus_registers[DMA_PRIORITIES / 4] & DMA_IS_ENABLED))
        return;
    const uint8_t *bytes = iop_memory(bus_registers[DMA_ADDRESS / 4], size);
    for (uint32_t i = 0; i < size; i++)
        memory[(place + i) % MEMORY_SIZE] = bytes[i];
    bus_registers[DMA_CONTROL / 4] &= ~DMA_BUSY;
}

bool spu_access(uint32_t address, unsigned size, uint32_t *value, bool is_write)
{
    uint32_t physical = address & 0x1FFFFFFF, offset = physical % 0x800;
    if (physical - offset != (size == 2 ? SPU : size == 4 ? BUS : 1))
        return false;
    spu_advance();
    if (!is_write)
        *value = size == 2 ? read_register(offset) : bus_registers[offset / 4];
    else if (size == 2)
        write_register(offset, *value);
    else if ((bus_registers[offset / 4] = *value) == DMA_STARTS_TO_CHIP && offset == DMA_CONTROL)
        upload();
    return true;
}
