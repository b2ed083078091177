package main

import (
	"fmt"
	"kiln/screen"
	"kiln/text"
	"math/rand/v2"
)

// The field has these units on either console, whatever its pixels are. Go computes floats in software, so all is in integers.
const (
	fieldWidth, fieldHeight = 4096, 3072
	basketWidth, basketTop  = 512, 2816
	basketSpeed             = 64
	cometSize, sparkSize    = 96, 32
	gravity                 = 2
)

var (
	night = screen.RGB(8, 8, 48)
	gold  = screen.RGB(255, 208, 64)
	ember = screen.RGB(255, 96, 32)
	sky   = screen.RGB(96, 192, 255)
	white = screen.RGB(255, 255, 255)
)

// A body is a comet or a spark.
type body struct {
	x, y, dx, dy int
	framesLeft   int
}

type game struct {
	random              *rand.Rand
	comets, sparks      []*body
	basket              int
	frame, score, lives int
}

func newGame() *game {
	return &game{random: rand.New(rand.NewPCG(1, 2)), basket: fieldWidth / 2, lives: 3}
}

func (g *game) between(least, most int) int {
	return least + g.random.IntN(most-least+1)
}

func (g *game) scatter(from *body, count, speed int) {
	for range count {
		g.sparks = append(g.sparks, &body{from.x, from.y, g.between(-speed, speed), g.between(-2*speed, 0), g.between(12, 36)})
	}
}

// bestDirection leads to the lowest comet.
func (g *game) bestDirection() int {
	if len(g.comets) == 0 {
		return 0
	}
	return min(max((g.comets[0].x-g.basket)/basketSpeed, -1), 1)
}

// advance plays one frame, and reports whether a comet was caught.
func (g *game) advance(direction int) (hasCaught bool) {
	if g.frame%45 == 0 {
		g.comets = append(g.comets, &body{x: g.between(basketWidth, fieldWidth-basketWidth), dy: 24 + g.score/2})
	}
	g.frame++
	g.basket = min(max(g.basket+direction*basketSpeed, basketWidth/2), fieldWidth-basketWidth/2)

	var comets, sparks []*body
	for _, spark := range g.sparks {
		spark.x, spark.y, spark.dy = spark.x+spark.dx, spark.y+spark.dy, spark.dy+gravity
		if spark.framesLeft--; spark.framesLeft > 0 {
			sparks = append(sparks, spark)
		}
	}
	g.sparks = sparks
	for _, comet := range g.comets {
		comet.y += comet.dy
		switch offset := comet.x - g.basket; {
		case comet.y < basketTop:
			g.scatter(comet, 3, 6)
			comets = append(comets, comet)
		case max(offset, -offset) <= (basketWidth+cometSize)/2:
			g.scatter(comet, 40, 24)
			g.score++
			hasCaught = true
		default:
			g.lives--
		}
	}
	g.comets = comets
	return hasCaught
}

// box fills a rectangle round a point of the field.
func box(x, y, width, height int, color screen.Color) {
	screen.Fill((x-width/2)*screen.Width/fieldWidth, (y-height/2)*screen.Height/fieldHeight,
		width*screen.Width/fieldWidth, height*screen.Height/fieldHeight, color)
}

func (g *game) draw() {
	screen.Clear(night)
	for _, spark := range g.sparks {
		box(spark.x, spark.y, sparkSize, sparkSize, ember)
	}
	for _, comet := range g.comets {
		box(comet.x, comet.y, cometSize, cometSize, gold)
	}
	box(g.basket, basketTop+cometSize, basketWidth, cometSize, sky)
	text.SetColors(white, text.Transparent)
	text.Move(2, 1)
	fmt.Fprintf(text.Writer{}, "SCORE %d   LIVES %d", g.score, g.lives)
}
