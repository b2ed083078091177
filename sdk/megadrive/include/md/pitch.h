/* Pitches for both sound chips, which play them alike on PAL and NTSC. */
#ifndef MD_PITCH_H
#define MD_PITCH_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* A frequency in 256ths of a hertz: whole hertz would put low notes out of tune. */
typedef uint32_t md_pitch;

#define MD_HZ(hertz) ((md_pitch)((hertz) * 256ul))

/* Notes have their MIDI numbers, 0 to 127: 60 is middle C and 69 is 440 Hz. */
md_pitch md_note_pitch(uint8_t note);

#ifdef __cplusplus
}
#endif

#endif
