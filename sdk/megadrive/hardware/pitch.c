/* Equal temperament. */
#include <md/pitch.h>

#define HIGHEST_NOTE 127
#define TOP_OCTAVE 10

/* MD_HZ(440 * 2 ^ ((note - 69) / 12)) from note 120 on. */
static const md_pitch top_octave[12] = {
    2143237, 2270680, 2405702, 2548752, 2700309, 2860878,
    3030994, 3211227, 3402176, 3604480, 3818814, 4045892,
};

md_pitch md_note_pitch(uint8_t note)
{
    if (note > HIGHEST_NOTE)
        note = HIGHEST_NOTE;
    return top_octave[note % 12] >> (TOP_OCTAVE - note / 12);
}
