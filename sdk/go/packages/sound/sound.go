// Package sound plays samples on voices that sound together.
package sound

import (
	"errors"
	"slices"
	"sync"
)

// FullVolume is the volume at which a sound starts.
const FullVolume = 256

// HighestRate is the most samples in a second that a sound may have.
const HighestRate = 96000

// The errors of Load.
var (
	ErrEmpty    = errors.New("sound: there are no samples")
	ErrRate     = errors.New("sound: the rate is not from 1 to 96000")
	ErrNoMemory = errors.New("sound: the samples do not fit in memory")
)

// A Sound is samples in the form that the console plays.
type Sound struct {
	stored   stored
	loops    bool
	isLoaded bool
}

var (
	mutex  sync.Mutex
	loaded []*Sound
)

// Load copies mono samples, of which rate make a second. The PlayStation 2 compresses them to 4 bits,
// into its sound chip's 2 MiB, and a loop is seamless there if its length is a multiple of 28.
func Load(samples []int16, rate int, loops bool) (*Sound, error) {
	if len(samples) == 0 {
		return nil, ErrEmpty
	}
	if rate < 1 || rate > HighestRate {
		return nil, ErrRate
	}
	mutex.Lock()
	defer mutex.Unlock()
	sound := &Sound{loops: loops, isLoaded: true}
	if !sound.store(samples, rate) {
		return nil, ErrNoMemory
	}
	loaded = append(loaded, sound)
	return sound, nil
}

// FreeFrom frees this sound and all that were loaded after it, and stops their voices. They are then silent.
func FreeFrom(first *Sound) {
	mutex.Lock()
	defer mutex.Unlock()
	if index := slices.Index(loaded, first); index >= 0 {
		for _, sound := range slices.Backward(loaded[index:]) {
			sound.free()
			sound.isLoaded = false
		}
		loaded = slices.Delete(loaded, index, len(loaded))
	}
}

// A Voice plays one sound at a time. One that is not from 0 to Voices-1 is silent.
type Voice int

// Play cuts off what the voice was playing, and does not wait.
func (v Voice) Play(sound *Sound) {
	mutex.Lock()
	defer mutex.Unlock()
	if sound.isLoaded {
		v.play(sound)
	} else {
		v.Stop()
	}
}

// SetVolume sets the volumes from 0 to FullVolume, until the voice's next sound.
func (v Voice) SetVolume(left, right int) {
	v.setVolume(min(max(left, 0), FullVolume), min(max(right, 0), FullVolume))
}

// SetRate changes the pitch of the sound that is playing.
func (v Voice) SetRate(rate int) {
	v.setRate(min(max(rate, 1), HighestRate))
}
