//go:build mipsle.console

// Shows a picture, plays a tone on the left, and prints what the pad does.
package main

import (
	"example/programs/check"
	"fmt"
	"kiln/pad"
	"kiln/screen"
	"kiln/sound"
	"kiln/text"
	"math"
)

func main() {
	_, err := sound.Load(nil, 8000, false)
	check.Equal(err, sound.ErrEmpty)
	_, err = sound.Load([]int16{0}, 0, false)
	check.Equal(err, sound.ErrRate)

	// 500 Hz.
	samples := make([]int16, 28*8)
	for i := range samples {
		samples[i] = int16(16000 * math.Sin(2*math.Pi*float64(i)/56))
	}
	tone := check.Must(sound.Load(samples, 28000, true))
	const voice = sound.Voice(sound.Voices - 1)
	voice.Play(tone)
	voice.SetVolume(sound.FullVolume, 0)
	sound.Voice(-1).Play(tone)

	screen.Clear(screen.RGB(0, 0, 200))
	screen.Fill(-10, -10, 30, 30, screen.RGB(200, 0, 0))
	screen.Pixels[screen.Height-1][screen.Width-1] = screen.RGB(0, 200, 0)
	text.SetColors(screen.RGB(255, 255, 0), text.Transparent)
	text.Move(10, 10)
	text.Print("Go")

	for state := (pad.State{}); !state.Held.Any(pad.Start); screen.Present() {
		if state = pad.Read(0); state.Pressed.Any(pad.Cross) {
			fmt.Println(state.Held == pad.Cross|pad.L1|pad.Left, state.LeftStick)
		}
	}
	check.Equal(pad.Read(2), pad.State{})
	check.Equal(voice.IsPlaying(), true)
	sound.FreeFrom(tone)
	voice.Play(tone)
	check.Equal(voice.IsPlaying(), false)
	fmt.Println("done")
}
