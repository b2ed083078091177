//go:build mipsle.allegrex

package sound

/*
#include <psp/sound.h>
#include <stdlib.h>
#include <string.h>

// The mixer reads the samples while no call is under way, so they are C's.
static const int16_t *copy(const int16_t *samples, size_t length)
{
    void *own = malloc(length * sizeof *samples);
    return own ? memcpy(own, samples, length * sizeof *samples) : NULL;
}
*/
import "C"

import "unsafe"

// Voices is how many sounds can play at once.
const Voices = C.PSP_VOICES

type stored = C.psp_sound

// The package's mutex guards this.
var latest [Voices]*Sound

func (s *Sound) store(samples []int16, rate int) bool {
	length := len(samples)
	own := C.copy((*C.int16_t)(&samples[0]), C.size_t(length))
	s.stored = stored{samples: own, length: C.uint32_t(length), rate: C.uint32_t(rate), channels: 1}
	return own != nil
}

func (s *Sound) free() {
	for voice, sound := range latest {
		if sound == s {
			Voice(voice).Stop()
		}
	}
	C.free(unsafe.Pointer(s.stored.samples))
	s.stored.samples = nil
}

func (v Voice) play(s *Sound) {
	v.setVolume(FullVolume, FullVolume)
	if C.psp_sound_play(C.int(v), &s.stored, C.bool(s.loops)) == 0 {
		latest[v] = s
	}
}

func (v Voice) setVolume(left, right int) {
	C.psp_sound_set_volume(C.int(v), C.int(left), C.int(right))
}
func (v Voice) setRate(rate int) { C.psp_sound_set_rate(C.int(v), C.uint32_t(rate)) }

// Stop silences the voice.
func (v Voice) Stop() { C.psp_sound_stop(C.int(v)) }

// IsPlaying reports whether the voice's sound has yet to end.
func (v Voice) IsPlaying() bool { return bool(C.psp_sound_is_playing(C.int(v))) }
