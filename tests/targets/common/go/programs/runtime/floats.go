package main

import (
	"fmt"
	"math"
	"math/rand/v2"
)

// Operands near the edges, and with exponents close enough to round in every way.
func operand(random *rand.Rand, near uint32) float32 {
	exponents := [...]uint32{0, 1, 2, 25, 26, 27, 126, 127, 128, 252, 253, 254, 255}
	bits := random.Uint32()
	exponent := exponents[random.IntN(len(exponents))]
	switch random.IntN(4) {
	case 0:
		exponent = bits >> 23
	case 1, 2:
		exponent = near>>23 + random.Uint32N(57) - 28
	}
	fraction := [...]uint32{0, 0x7FFFFF, near + bits%4, bits << (bits >> 8 % 24), bits >> (bits % 32), bits}[random.IntN(6)]
	return math.Float32frombits(bits&(1<<31) | exponent&0xFF<<23 | fraction&0x7FFFFF)
}

// A float64 has enough bits that rounding its result again gives the right float32.
func floats() {
	random := rand.New(rand.NewPCG(3, 4))
	same := func(got float32, want float64) bool {
		return math.Float32bits(got) == math.Float32bits(float32(want)) || math.IsNaN(want) && math.IsNaN(float64(got))
	}
	for range 40_000 {
		x := operand(random, 127<<23)
		y := operand(random, math.Float32bits(x))
		a, b := hidden(float64(x)), hidden(float64(y))
		if !same(x+y, a+b) || !same(x-y, a-b) || !same(x*y, a*b) || !same(x/y, a/b) || x == y != (a == b) || x > y != (a > b) || x >= y != (a >= b) {
			panic(fmt.Sprintf("wrong for %x and %x", x, y))
		}
	}
}
