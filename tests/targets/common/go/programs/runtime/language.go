package main

import (
	"example/programs/check"
	"fmt"
	"maps"
	"math"
	"math/bits"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"
)

// hidden keeps the compiler from folding a value.
//
//go:noinline
func hidden[T any](value T) T { return value }

func language() {
	check.Equal(fmt.Sprintf("%d %x %6.2f %v %q", hidden(-32), hidden(uint64(1<<63)), hidden(math.Pi), []any{true, nil}, "é"),
		`-32 8000000000000000   3.14 [true <nil>] "é"`)
	check.Equal(hidden(int32(-46341))*hidden(int32(46341)), 2147479015)
	check.Equal(hidden(int64(-9000000000000000007))/hidden(int64(1000000007)), -8999999937)
	check.Equal(hidden(uint64(math.MaxUint64))%hidden(uint64(10000000019)), 8660737958)
	check.Equal([]int{bits.Len32(hidden(uint32(1 << 31))), bits.TrailingZeros64(hidden(uint64(1 << 40))), bits.LeadingZeros16(hidden(uint16(1)))},
		[]int{32, 40, 15})

	// The PlayStation 2's FPU would get each of these wrong.
	zero := hidden(float32(0))
	check.Equal(fmt.Sprint(1/zero, zero/zero, hidden(float32(math.MaxFloat32))*2), "+Inf NaN +Inf")
	check.Equal(math.Float32bits(hidden(float32(1))/3), 0x3EAAAAAB)
	check.Equal(math.Float32bits(hidden(float32(0x1p-126))/4), 0x00200000)
	check.Equal(math.Float64bits(math.Sqrt(hidden(2.0))), 0x3FF6A09E667F3BCD)

	squares := map[string]int{}
	for i := range 1000 {
		squares[fmt.Sprint(i)] = i * i
	}
	maps.DeleteFunc(squares, func(_ string, square int) bool { return square > 9 })
	check.Equal(slices.Sorted(maps.Values(squares)), []int{0, 1, 4, 9})
}

type large struct {
	// On the PlayStation 2, there is RAM this far from address 0.
	_     [2 << 20]byte
	last  int
	count atomic.Int32
}

var (
	nowhere *int
	sink    int
)

func leaf(pointer *int) int { return *pointer }

func nilPointers() {
	var (
		far      = hidden[*large](nil)
		word     = hidden[*int32](nil)
		wide     = hidden[*int64](nil)
		array    = hidden[*[500]string](nil)
		function = hidden[func()](nil)
		stringer = hidden[fmt.Stringer](nil)
	)
	for index, fault := range []func(){
		func() { sink = hidden(leaf)(nowhere) },
		func() { *nowhere = 1 },
		func() { sink = far.last },
		func() { far.count.Add(1) },
		func() { *array = *hidden(new([500]string)) },
		func() { *hidden(new([500]string)) = *array },
		func() { *array = [500]string{} },
		func() { hidden(*array == *hidden(new([500]string))) },
		func() { function() },
		func() { defer function() },
		func() { _ = stringer.String() },
		func() { atomic.LoadInt32(word) },
		func() { atomic.StoreInt32(word, 0) },
		func() { atomic.AddInt32(word, 1) },
		func() { atomic.SwapInt32(word, 1) },
		func() { atomic.CompareAndSwapInt32(word, 0, 1) },
		func() { atomic.OrInt32(word, 1) },
		func() { atomic.AndInt32(word, 1) },
		func() { atomic.AddInt64(wide, 1) },
		func() { atomic.LoadInt64(wide) },
		func() { hidden(atomic.LoadInt32)(word) },
		func() { hidden(atomic.StoreInt32)(word, 1) },
		func() { hidden(atomic.AddInt32)(word, 1) },
		func() { hidden(atomic.SwapInt32)(word, 1) },
		func() { hidden(atomic.CompareAndSwapInt32)(word, 0, 1) },
	} {
		check.Equal(fmt.Sprint(index, " ", recovered(fault)),
			fmt.Sprint(index, " runtime error: invalid memory address or nil pointer dereference"))
	}
	check.Equal(recovered(func() { sink = 1 / hidden(0) }).Error(), "runtime error: integer divide by zero")

	// A function without a frame is still in the trace, with its caller.
	defer func() {
		recover()
		trace := make([]byte, 4096)
		_, rest, _ := strings.Cut(string(trace[:runtime.Stack(trace, false)]), "main.leaf(")
		check.Equal(strings.Contains(rest, "main.nilPointers("), true)
	}()
	hidden(leaf)(nil)
}

func recovered(fault func()) (err runtime.Error) {
	defer func() {
		runtime.GC()
		err, _ = recover().(runtime.Error)
	}()
	fault()
	return nil
}
