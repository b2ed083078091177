/* The YM2612: FM synthesis on channels 0 to 5; other numbers are ignored.
   Each call takes the Z80 bus for itself. Leave the chip alone while a Z80
   program drives it. */
#ifndef MD_YM2612_H
#define MD_YM2612_H

#include <md/pitch.h>
#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif

#define MD_YM_CHANNEL_COUNT 6
#define MD_YM_MAX_VOLUME 127

/* In the units of the chip. Higher rates are quicker. */
typedef struct md_ym_operator {
    uint8_t multiple;      /* 1 to 15 times the pitch; 0 is half of it */
    uint8_t detune;        /* 1 to 3 up, 5 to 7 down */
    uint8_t attenuation;   /* 0 to 127, in steps of 0.75 dB */
    uint8_t attack_rate;   /* 0 to 31 */
    uint8_t decay_rate;    /* 0 to 31 */
    uint8_t sustain_level; /* 0 to 15 steps of 3 dB down, where the decay ends */
    uint8_t sustain_rate;  /* 0 to 31 */
    uint8_t release_rate;  /* 0 to 15 */
    uint8_t rate_scaling;  /* 0 to 3: how much quicker high notes are */
    uint8_t tremolo;       /* 1 lets the LFO change this operator's level */
    uint8_t ssg_envelope;  /* 0, or the shapes 8 to 15 */
} md_ym_operator;

typedef struct md_ym_voice {
    uint8_t algorithm;           /* 0 to 7 */
    uint8_t feedback;            /* 0 to 7 */
    uint8_t tremolo_depth;       /* 0 to 3 */
    uint8_t vibrato_depth;       /* 0 to 7 */
    md_ym_operator operators[4]; /* 1 to 4 as in the algorithm diagrams */
} md_ym_voice;

typedef enum md_ym_pan {
    MD_YM_PAN_NONE = 0x00,
    MD_YM_PAN_RIGHT = 0x40,
    MD_YM_PAN_LEFT = 0x80,
    MD_YM_PAN_BOTH = 0xC0
} md_ym_pan;

/* Silences every channel, at full volume and on both sides, and turns off the
   LFO, the timers and the DAC. Call it first, and again after md_z80_load. */
void md_ym_init(void);

/* The channel keeps its volume and pan. */
void md_ym_set_voice(uint8_t channel, const md_ym_voice *voice);

/* MD_YM_MAX_VOLUME plays a voice as written, and each step down takes 0.75 dB. */
void md_ym_set_volume(uint8_t channel, uint8_t volume);
void md_ym_set_pan(uint8_t channel, md_ym_pan pan);

/* The highest pitch is about 6,600 Hz, before an operator's multiple. */
void md_ym_set_pitch(uint8_t channel, md_pitch pitch);

/* Starts a note, afresh if one is sounding. */
void md_ym_key_on(uint8_t channel);
void md_ym_key_off(uint8_t channel);

/* Speeds 0 to 7 run from about 4 Hz to 72 Hz. */
void md_ym_set_lfo(bool on, uint8_t speed);

/* The DAC takes the place of channel 5. Samples are unsigned. */
void md_ym_set_dac(bool on);
void md_ym_write_dac(uint8_t sample);

/* Part 0 has the global registers and channels 0 to 2; part 1 has 3 to 5. */
void md_ym_write(uint8_t part, uint8_t number, uint8_t value);

#ifdef __cplusplus
}
#endif

#endif
