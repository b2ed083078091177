// Catch the comets, with left and right or the stick. The game plays itself for ten seconds unless you take over.
//
//	RUNFLAGS='--show screen.png' kiln exec -- go run .
package main

import (
	"fmt"
	"kiln/pad"
	"kiln/screen"
	"runtime/debug"
	"slices"
	"time"
)

const demoFrames = 600

// steer returns -1, 0 or 1.
func steer(state pad.State) int {
	switch {
	case state.Held.Any(pad.Left) || state.LeftStick.X < -64:
		return -1
	case state.Held.Any(pad.Right) || state.LeftStick.X > 64:
		return 1
	}
	return 0
}

func main() {
	// A small heap is collected often, in steps that no frame notices.
	debug.SetGCPercent(10)
	music := startMusic()
	game := newGame()
	isDemo := true
	var longestFrame time.Duration
	for shown := time.Now(); game.lives > 0 && (!isDemo || game.frame < demoFrames); {
		direction := steer(pad.Read(0))
		if isDemo = isDemo && direction == 0; isDemo {
			direction = game.bestDirection()
		}
		if game.advance(direction) {
			music.chime()
		}
		game.draw()
		screen.Present()
		// The first frames start the devices.
		if game.frame > 10 {
			longestFrame = max(longestFrame, time.Since(shown))
		}
		shown = time.Now()
	}

	var collector debug.GCStats
	debug.ReadGCStats(&collector)
	fmt.Printf("score %d, lives %d\n", game.score, game.lives)
	fmt.Printf("%d collections, longest pause %d us, longest frame %d us\n",
		collector.NumGC, slices.Max(append(collector.Pause, 0)).Microseconds(), longestFrame.Microseconds())
}
