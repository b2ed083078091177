// Go and C, calling each other.
package main

// #include <stdlib.h>
// #include "library.h"
import "C"

import (
	"example/programs/check"
	"runtime"
	"sync/atomic"
	"syscall"
	"time"
	"unsafe"
)

func main() {
	check.Main(map[string]func(){"values": values, "threads": threads, "sharing": sharing})
}

func deepen(depth int) int {
	var frame [100]int
	if depth > 0 {
		frame[depth%100] = deepen(depth - 1)
	}
	return frame[0]
}

//export collectAndHalve
func collectAndHalve(value C.float) C.float {
	// The stack moves, and other goroutines use C's floats.
	deepen(200)
	runtime.GC()
	check.Equal(C.swapped(C.point{1, 2}), C.point{2, 1})
	return value / 2
}

func values() {
	check.Equal(C.mix(-1, 0.5, 1<<40, 0.25, -1.5, -2, 1<<31, 3, -1<<35, 0.125), 3004329623558.75)
	given := C.parcel{tag: 'a', weight: 1.25, speed: -0.75, count: 3 << 32}
	check.Equal(C.doubled(given) == C.parcel{tag: 'b', weight: 2.5, speed: -1.5, count: 6 << 32}, true)
	check.Equal(C.is_stack_aligned(), true)
	check.Equal(C.keeps_registers(8, 0x1234_5678_9ABC), true)
	_, err := C.fail_as_not_implemented()
	check.Equal(err, error(syscall.ENOSYS))

	text := C.CString("-12345678901 and more")
	defer C.free(unsafe.Pointer(text))
	var rest *C.char
	check.Equal(C.strtoll(text, &rest, 10), -12345678901)
	check.Equal(C.GoString(rest), " and more")
}

var (
	calls     atomic.Int32
	wideCalls atomic.Int64
)

//export countCall
func countCall() {
	calls.Add(1)
	wideCalls.Add(1 << 32)
}

func threads() {
	// A goroutine that waits in C holds up no other.
	go func() {
		time.Sleep(20 * time.Millisecond)
		runtime.GC()
		C.post()
	}()
	C.wait_for_post()

	C.start_threads(3, 2000)
	for range 2000 {
		countCall()
	}
	runtime.GC()
	C.join_threads()
	check.Equal(calls.Load(), 8000)
	check.Equal(wideCalls.Load(), 8000<<32)
}

var freed []unsafe.Pointer

// Each side gets most of the RAM in turn.
func sharing() {
	for range 3 {
		count := int(C.take_all())
		check.Equal(count >= 16, true)
		C.give_all_back()

		// These will point into Go's heap, at objects and between them.
		for range 200 {
			freed = append(freed, C.malloc(50_001))
		}
		for _, pointer := range freed {
			C.free(pointer)
		}

		var blocks [][]*int
		for range 4 * (count - 3) {
			blocks = append(blocks, make([]*int, 60_000), make([]*int, 1000))
		}
		runtime.GC()
		check.Equal(C.take_all() <= 4, true)
		C.give_all_back()
		for _, block := range blocks {
			check.Equal(block[0] == nil && block[len(block)-1] == nil, true)
		}
		freed = nil
		runtime.GC()
	}
}
