/* The PSG: square waves on channels 0 to 2, and noise on channel 3.
   Calls for a channel that cannot do the job are ignored. */
#ifndef MD_PSG_H
#define MD_PSG_H

#include <md/pitch.h>

#ifdef __cplusplus
extern "C" {
#endif

#define MD_PSG_NOISE_CHANNEL 3
#define MD_PSG_MAX_VOLUME 15

typedef enum md_psg_noise { MD_PSG_NOISE_PERIODIC = 0, MD_PSG_NOISE_WHITE = 4 } md_psg_noise;

typedef enum md_psg_noise_rate {
    MD_PSG_RATE_HIGH,
    MD_PSG_RATE_MIDDLE,
    MD_PSG_RATE_LOW,
    MD_PSG_RATE_CHANNEL_2 /* follows the pitch of channel 2 */
} md_psg_noise_rate;

/* 0 is silent, and each step up to MD_PSG_MAX_VOLUME adds 2 dB. */
void md_psg_set_volume(uint8_t channel, uint8_t volume);

/* Takes the nearest pitch that the chip has. The lowest is about 109 Hz. */
void md_psg_set_pitch(uint8_t channel, md_pitch pitch);

/* The chip's own measure of pitch, 0 to 1023. */
void md_psg_set_divider(uint8_t channel, uint16_t divider);

void md_psg_set_noise(md_psg_noise noise, md_psg_noise_rate rate);
void md_psg_silence(void);

/* Sends one byte as it is. */
void md_psg_write(uint8_t byte);

#ifdef __cplusplus
}
#endif

#endif
