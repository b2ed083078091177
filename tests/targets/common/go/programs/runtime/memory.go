package main

import (
	"example/programs/check"
	"runtime"
	"time"
)

type node struct {
	next  *node
	bytes []byte
}

func list(count, size int) (first *node) {
	for i := range count {
		first = &node{first, make([]byte, size)}
		first.bytes[size-1] = byte(i)
	}
	return first
}

func (n *node) verify(count int) {
	for ; n != nil; n = n.next {
		count--
		if n.bytes[0] != 0 || n.bytes[len(n.bytes)-1] != byte(count) {
			panic("a live object has changed")
		}
	}
	check.Equal(count, 0)
}

// Several times a console's RAM, in objects of every kind of size.
func garbage() {
	kept := list(2000, 24)
	isFinalized := make(chan bool, 1)
	runtime.SetFinalizer(list(1, 100), func(*node) { isFinalized <- true })
	for size := 1 << 10; size < 4<<20; size += size / 2 {
		count := 5<<20/size + 1
		list(count, size).verify(count)
	}
	kept.verify(2000)
	select {
	case <-isFinalized:
	case <-time.After(10 * time.Second):
		panic("no finalizer ran")
	}
}

// With over half of the RAM live, the pacer's goal is out of reach.
func crowded() {
	kept := list(15, 1<<20)
	for range 2000 {
		list(1, 16<<10).verify(1)
	}
	for range 10 {
		list(1, 2<<20).verify(1)
	}
	kept.verify(15)
}

func hoard() {
	list(1000, 100<<10).verify(1000)
}

func recurse(depth int) int {
	var frame [256]int
	frame[depth%256] = recurse(depth + 1)
	return frame[sink]
}
