/* The PSG. */
#include <md/psg.h>
#include <md/system.h>
#include <md/vdp.h>

#define PSG_PORT (*(volatile uint8_t *)0xC00011)
#define LATCH_PITCH 0x80
#define LATCH_ATTENUATION 0x90
#define MAX_DIVIDER 1023

#define NTSC_CLOCK 3579545ul
#define PAL_CLOCK 3546893ul

void md_psg_write(uint8_t byte)
{
    PSG_PORT = byte;
}

void md_psg_set_volume(uint8_t channel, uint8_t volume)
{
    uint8_t attenuation = volume < MD_PSG_MAX_VOLUME ? MD_PSG_MAX_VOLUME - volume : 0;
    if (channel <= MD_PSG_NOISE_CHANNEL)
        md_psg_write(LATCH_ATTENUATION | channel << 5 | attenuation);
}

void md_psg_set_divider(uint8_t channel, uint16_t divider)
{
    if (channel >= MD_PSG_NOISE_CHANNEL)
        return;
    if (divider > MAX_DIVIDER)
        divider = MAX_DIVIDER;
    /* The second byte goes to whichever register was named last. */
    uint16_t interrupts = md_interrupts_disable();
    md_psg_write(LATCH_PITCH | channel << 5 | (divider & 15));
    md_psg_write(divider >> 4);
    md_interrupts_restore(interrupts);
}

void md_psg_set_pitch(uint8_t channel, md_pitch pitch)
{
    /* The chip plays its clock / (32 * divider). */
    md_pitch highest = (md_vdp_is_pal() ? PAL_CLOCK : NTSC_CLOCK) * (MD_HZ(1) / 32);
    uint32_t divider = pitch > MD_HZ(100) ? (highest + pitch / 2) / pitch : MAX_DIVIDER;
    md_psg_set_divider(channel, divider > 0 ? divider : 1);
}

void md_psg_set_noise(md_psg_noise noise, md_psg_noise_rate rate)
{
    md_psg_write(LATCH_PITCH | MD_PSG_NOISE_CHANNEL << 5 | (noise & 4) | (rate & 3));
}

void md_psg_silence(void)
{
    for (uint8_t channel = 0; channel <= MD_PSG_NOISE_CHANNEL; channel++)
        md_psg_set_volume(channel, 0);
}
