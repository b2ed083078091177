package main

import (
	"kiln/sound"
	"time"
)

const (
	bassVoice, chimeVoice sound.Voice = 0, 1
	// The samples in one wave, so that a rate is this many times its pitch.
	period = 28
)

type music struct {
	note *sound.Sound
}

// startMusic makes one note, a triangle wave that fades, and plays a tune of it in the background.
func startMusic() music {
	samples := make([]int16, 100*period)
	for i := range samples {
		phase := i%period - period/2
		samples[i] = int16((max(phase, -phase) - period/4) * (len(samples) - i) / 2)
	}
	note, err := sound.Load(samples, 880*period, false)
	if err != nil {
		panic(err)
	}
	go func() {
		beat := time.Tick(400 * time.Millisecond)
		for {
			for _, pitch := range []int{220, 262, 330, 262, 196, 247, 294, 247} {
				bassVoice.Play(note)
				bassVoice.SetRate(pitch * period)
				<-beat
			}
		}
	}()
	return music{note}
}

func (m music) chime() {
	chimeVoice.Play(m.note)
}
