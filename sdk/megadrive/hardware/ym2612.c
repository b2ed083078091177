/* The YM2612. */
#include <md/system.h>
#include <md/vdp.h>
#include <md/ym2612.h>
#include <md/z80.h>

/* An address port and a data port for each part. Only the first gives the status. */
#define YM_PORTS ((volatile uint8_t *)0xA04000)
#define STATUS_BUSY 0x80

enum ym_register {
    LFO = 0x22,
    TIMERS = 0x27,
    KEYS = 0x28,
    DAC_SAMPLE = 0x2A,
    DAC_ENABLE = 0x2B,
    DETUNE_MULTIPLE = 0x30,
    ATTENUATION = 0x40,
    SCALING_ATTACK = 0x50,
    TREMOLO_DECAY = 0x60,
    SUSTAIN_RATE = 0x70,
    SUSTAIN_RELEASE = 0x80,
    SSG_ENVELOPE = 0x90,
    FREQUENCY_LOW = 0xA0,
    FREQUENCY_HIGH = 0xA4,
    FEEDBACK_ALGORITHM = 0xB0,
    PAN_DEPTHS = 0xB4
};

#define OPERATOR_COUNT 4
#define CHANNELS_IN_PART 3
#define ALL_OPERATORS 0xF0
#define PAN_BITS 0xC0
#define SILENT 127
#define MAX_NUMBER 2047
#define MAX_BLOCK 7

/* The chip plays (number << block) * clock / (144 << 21) hertz. This gives the
   first factor for a pitch of 1 << SCALE_SHIFT. */
#define SCALE_SHIFT 13
#define SCALE(clock) ((uint32_t)(((144ull << (21 + SCALE_SHIFT)) / MD_HZ(1) + (clock) / 2) / (clock)))
#define NTSC_CLOCK 7670453
#define PAL_CLOCK 7600489

/* The registers hold the operators in the order 1, 3, 2, 4. */
static const uint8_t operator_offsets[OPERATOR_COUNT] = {0, 8, 4, 12};

/* For each algorithm, a bit for each operator that is heard directly. */
static const uint8_t carriers_of[8] = {0x8, 0x8, 0x8, 0x8, 0xA, 0xE, 0xE, 0xF};

/* The registers cannot be read, and these settings share them. */
static struct channel_state {
    uint8_t voice_attenuations[OPERATOR_COUNT];
    uint8_t carriers;
    uint8_t attenuation;
    uint8_t pan_depths;
} states[MD_YM_CHANNEL_COUNT];

/* A handler must not come between an address and its data, nor between the
   halves of a frequency, which pass through one latch for all channels. */
static uint16_t lock(void)
{
    uint16_t interrupts = md_interrupts_disable();
    md_z80_request_bus();
    return interrupts;
}

static void unlock(uint16_t interrupts)
{
    md_z80_release_bus();
    md_interrupts_restore(interrupts);
}

static void wait_until_ready(void)
{
    while (YM_PORTS[0] & STATUS_BUSY)
        continue;
}

static void send(bool second_part, uint8_t number, uint8_t value)
{
    volatile uint8_t *ports = second_part ? YM_PORTS + 2 : YM_PORTS;
    wait_until_ready();
    ports[0] = number;
    wait_until_ready();
    ports[1] = value;
}

static void send_to_channel(uint8_t channel, uint8_t number, uint8_t value)
{
    bool second_part = channel >= CHANNELS_IN_PART;
    send(second_part, number + channel - (second_part ? CHANNELS_IN_PART : 0), value);
}

void md_ym_write(uint8_t part, uint8_t number, uint8_t value)
{
    uint16_t interrupts = lock();
    send(part != 0, number, value);
    unlock(interrupts);
}

static void send_attenuations(uint8_t channel)
{
    const struct channel_state *state = &states[channel];
    for (uint8_t index = 0; index < OPERATOR_COUNT; index++) {
        uint8_t sum = state->voice_attenuations[index];
        /* Turning down any other operator would change the timbre. */
        if (state->carriers >> index & 1)
            sum += state->attenuation;
        send_to_channel(channel, ATTENUATION + operator_offsets[index], sum < SILENT ? sum : SILENT);
    }
}

static void change_pan_depths(uint8_t channel, uint8_t keep, uint8_t bits)
{
    struct channel_state *state = &states[channel];
    state->pan_depths = (state->pan_depths & keep) | bits;
    send_to_channel(channel, PAN_DEPTHS, state->pan_depths);
}

static void set_operator(uint8_t channel, uint8_t index, const md_ym_operator *op)
{
    uint8_t offset = operator_offsets[index];
    uint16_t interrupts = lock();
    states[channel].voice_attenuations[index] = op->attenuation & 127;
    send_to_channel(channel, DETUNE_MULTIPLE + offset, (op->detune & 7) << 4 | (op->multiple & 15));
    send_to_channel(channel, SCALING_ATTACK + offset, op->rate_scaling << 6 | (op->attack_rate & 31));
    send_to_channel(channel, TREMOLO_DECAY + offset, op->tremolo << 7 | (op->decay_rate & 31));
    send_to_channel(channel, SUSTAIN_RATE + offset, op->sustain_rate & 31);
    send_to_channel(channel, SUSTAIN_RELEASE + offset, op->sustain_level << 4 | (op->release_rate & 15));
    send_to_channel(channel, SSG_ENVELOPE + offset, op->ssg_envelope & 15);
    unlock(interrupts);
}

void md_ym_set_voice(uint8_t channel, const md_ym_voice *voice)
{
    if (channel >= MD_YM_CHANNEL_COUNT)
        return;
    for (uint8_t index = 0; index < OPERATOR_COUNT; index++)
        set_operator(channel, index, &voice->operators[index]);

    uint8_t algorithm = voice->algorithm & 7;
    uint16_t interrupts = lock();
    states[channel].carriers = carriers_of[algorithm];
    send_to_channel(channel, FEEDBACK_ALGORITHM, (voice->feedback & 7) << 3 | algorithm);
    change_pan_depths(channel, PAN_BITS, (voice->tremolo_depth & 3) << 4 | (voice->vibrato_depth & 7));
    send_attenuations(channel);
    unlock(interrupts);
}

void md_ym_set_volume(uint8_t channel, uint8_t volume)
{
    if (channel >= MD_YM_CHANNEL_COUNT)
        return;
    uint16_t interrupts = lock();
    states[channel].attenuation = volume < MD_YM_MAX_VOLUME ? MD_YM_MAX_VOLUME - volume : 0;
    send_attenuations(channel);
    unlock(interrupts);
}

void md_ym_set_pan(uint8_t channel, md_ym_pan pan)
{
    if (channel >= MD_YM_CHANNEL_COUNT)
        return;
    uint16_t interrupts = lock();
    change_pan_depths(channel, (uint8_t)~PAN_BITS, pan & PAN_BITS);
    unlock(interrupts);
}

void md_ym_set_pitch(uint8_t channel, md_pitch pitch)
{
    if (channel >= MD_YM_CHANNEL_COUNT)
        return;
    if (pitch > MD_HZ(8192)) /* beyond the chip, yet short of an overflow */
        pitch = MD_HZ(8192);
    uint32_t number = pitch * (md_vdp_is_pal() ? SCALE(PAL_CLOCK) : SCALE(NTSC_CLOCK)) >> SCALE_SHIFT;
    /* The lowest block that fits tunes most finely. */
    uint8_t block = 0;
    for (; number > MAX_NUMBER && block < MAX_BLOCK; block++)
        number >>= 1;
    if (number > MAX_NUMBER)
        number = MAX_NUMBER;

    uint16_t interrupts = lock();
    send_to_channel(channel, FREQUENCY_HIGH, block << 3 | number >> 8);
    send_to_channel(channel, FREQUENCY_LOW, number & 0xFF);
    unlock(interrupts);
}

static void set_keys(uint8_t channel, uint8_t operators)
{
    /* This register numbers the channels 0, 1, 2, 4, 5, 6. */
    if (channel < MD_YM_CHANNEL_COUNT)
        md_ym_write(0, KEYS, operators | (channel < CHANNELS_IN_PART ? channel : channel + 1));
}

void md_ym_key_on(uint8_t channel)
{
    set_keys(channel, 0);
    set_keys(channel, ALL_OPERATORS);
}

void md_ym_key_off(uint8_t channel)
{
    set_keys(channel, 0);
}

void md_ym_set_lfo(bool on, uint8_t speed)
{
    md_ym_write(0, LFO, on ? 0x08 | (speed & 7) : 0);
}

void md_ym_set_dac(bool on)
{
    md_ym_write(0, DAC_ENABLE, on ? 0x80 : 0);
}

void md_ym_write_dac(uint8_t sample)
{
    md_ym_write(0, DAC_SAMPLE, sample);
}

void md_ym_init(void)
{
    static const md_ym_voice silence = {
        .operators = {[0 ... OPERATOR_COUNT - 1] = {.attenuation = SILENT, .release_rate = 15}},
    };
    md_ym_set_lfo(false, 0);
    md_ym_set_dac(false);
    md_ym_write(0, TIMERS, 0x30); /* stops both, and clears their flags */
    for (uint8_t channel = 0; channel < MD_YM_CHANNEL_COUNT; channel++) {
        states[channel] = (struct channel_state){.pan_depths = MD_YM_PAN_BOTH};
        md_ym_set_voice(channel, &silence);
        md_ym_key_off(channel);
    }
}
