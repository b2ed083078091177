// The same four programs as clr/benchmark/benchmark.c. Each line has a name, a result, and microseconds.
package main

import (
	"fmt"
	"math"
	"time"
)

type body struct{ x, y, z, vx, vy, vz, mass float32 }

func root(value float32) float32 { return float32(math.Sqrt(float64(value))) }

func advance(bodies []body, time float32) {
	for i := range bodies {
		a := &bodies[i]
		for j := i + 1; j < len(bodies); j++ {
			b := &bodies[j]
			x, y, z := a.x-b.x, a.y-b.y, a.z-b.z
			square := x*x + y*y + z*z
			pull := time / (square * root(square))
			onA, onB := b.mass*pull, a.mass*pull
			a.vx, a.vy, a.vz = a.vx-x*onA, a.vy-y*onA, a.vz-z*onA
			b.vx, b.vy, b.vz = b.vx+x*onB, b.vy+y*onB, b.vz+z*onB
		}
		a.x, a.y, a.z = a.x+time*a.vx, a.y+time*a.vy, a.z+time*a.vz
	}
}

func nBody(steps int) int {
	bodies := [5]body{{mass: 40}}
	for i := 1; i < len(bodies); i++ {
		bodies[i] = body{x: float32(5 * i), z: float32(i), vy: 6 / root(float32(5*i)), mass: 0.03125}
	}
	for range steps {
		advance(bodies[:], 0.015625)
	}
	return int(bodies[1].x * 1000)
}

func fannkuch(n int) int {
	order, pile, counts := make([]int, n), make([]int, n), make([]int, n)
	for i := range order {
		order[i] = i
	}
	for most, r := 0, n; ; {
		for ; r > 1; r-- {
			counts[r-1] = r
		}
		copy(pile, order)
		flips := 0
		for top := pile[0]; top != 0; top, flips = pile[0], flips+1 {
			for i, j := 0, top; i < j; i, j = i+1, j-1 {
				pile[i], pile[j] = pile[j], pile[i]
			}
		}
		most = max(most, flips)
		for ; ; r++ {
			if r == n {
				return most
			}
			first := order[0]
			for i := range r {
				order[i] = order[i+1]
			}
			order[r] = first
			if counts[r]--; counts[r] > 0 {
				break
			}
		}
	}
}

func sieve(limit int) int {
	isComposite := make([]bool, limit)
	count := 0
	for i := 2; i < limit; i++ {
		if isComposite[i] {
			continue
		}
		count++
		for multiple := 2 * i; multiple < limit; multiple += i {
			isComposite[multiple] = true
		}
	}
	return count
}

type tree struct{ left, right *tree }

func makeTree(depth int) *tree {
	if depth == 0 {
		return &tree{}
	}
	return &tree{makeTree(depth - 1), makeTree(depth - 1)}
}

func (t *tree) count() int {
	if t.left == nil {
		return 1
	}
	return 1 + t.left.count() + t.right.count()
}

func trees(rounds int) int {
	lasting := makeTree(12)
	count := 0
	for round := range rounds {
		count += makeTree(4 + round%4*2).count()
	}
	return count + lasting.count()
}

func measure(name string, work func(int) int, size int) {
	work(3)
	start := time.Now()
	result := work(size)
	fmt.Println(name, result, time.Since(start).Microseconds())
}

func main() {
	measure("n-body", nBody, 2000)
	measure("fannkuch", fannkuch, 8)
	measure("sieve", sieve, 500000)
	measure("trees", trees, 600)
}
