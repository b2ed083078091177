package main

import (
	"example/programs/check"
	"runtime"
	"sync"
	"sync/atomic"
	"time"
)

func channels() {
	results := make(chan int)
	for i := range 500 {
		go func() {
			time.Sleep(time.Duration(i%7) * time.Millisecond)
			results <- i
		}()
	}
	sum := 0
	for range 500 {
		sum += <-results
	}
	check.Equal(sum, 499*500/2)

	start := time.Now()
	select {
	case <-time.After(time.Hour):
		panic("the later timer came first")
	case <-time.After(50 * time.Millisecond):
		check.Equal(time.Since(start) >= 50*time.Millisecond, true)
	}

	// Each of these takes a thread with it when it ends.
	for range 300 {
		go func() {
			runtime.LockOSThread()
			results <- 0
		}()
		<-results
	}
}

func fibonacci(n int) int {
	if n < 2 {
		return n
	}
	return fibonacci(n-1) + fibonacci(n-2)
}

// Go gives a function like this no stack check elsewhere.
//
//go:noinline
func frameless(n int) int { return n + 1 }

// Two goroutines compute without ever waiting. Both get on, and so do a sleeper and the collector.
func fairness() {
	var (
		stop   atomic.Bool
		rounds [2]atomic.Int32
		group  sync.WaitGroup
	)
	for i := range rounds {
		group.Add(1)
		go func() {
			defer group.Done()
			for work := []func(int) int{fibonacci, frameless}[i]; !stop.Load(); {
				work(10)
				rounds[i].Add(1)
			}
		}()
	}
	for range 5 {
		time.Sleep(time.Millisecond)
	}
	runtime.GC()
	for rounds[0].Load() == 0 || rounds[1].Load() == 0 {
		time.Sleep(time.Millisecond)
	}
	stop.Store(true)
	group.Wait()
}

// The PlayStation 2's counter wraps after 14.5 seconds.
func clock() {
	start := time.Now()
	time.Sleep(31 * time.Second)
	check.Equal(time.Since(start).Truncate(20*time.Millisecond), 31*time.Second)
}
