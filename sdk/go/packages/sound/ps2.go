//go:build mipsle.r5900

package sound

/*
#include <ps2/sound.h>

static bool load(ps2_sound *sound, const void *blocks, unsigned size, unsigned rate, bool loops)
{
    return ps2_sound_load(sound, &(ps2_sample){blocks, size, rate}, loops);
}
*/
import "C"

import "unsafe"

// Voices is how many sounds can play at once.
const Voices = C.PS2_VOICES

type stored = C.ps2_sound

func (s *Sound) store(samples []int16, rate int) bool {
	blocks := compress(samples)
	return bool(C.load(&s.stored, unsafe.Pointer(&blocks[0]), C.uint(len(blocks)), C.uint(rate), C.bool(s.loops)))
}

func (s *Sound) free() { C.ps2_sound_free_from(&s.stored) }

func (v Voice) play(s *Sound) { C.ps2_voice_play(C.uint(v), &s.stored, FullVolume, FullVolume) }
func (v Voice) setVolume(left, right int) {
	C.ps2_voice_set_volume(C.uint(v), C.uint(left), C.uint(right))
}
func (v Voice) setRate(rate int) { C.ps2_voice_set_rate(C.uint(v), C.uint(rate)) }

// Stop silences the voice.
func (v Voice) Stop() { C.ps2_voice_stop(C.uint(v)) }

// IsPlaying reports whether the voice's sound has yet to end.
func (v Voice) IsPlaying() bool { return bool(C.ps2_voice_is_playing(C.uint(v))) }
