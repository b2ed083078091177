// What Go promises, where a console has no hardware or kernel for it.
package main

import (
	"example/programs/check"
	"fmt"
	"os"
)

func main() {
	check.Main(map[string]func(){
		"language":  language,
		"floats":    floats,
		"nil":       nilPointers,
		"channels":  channels,
		"fairness":  fairness,
		"clock":     clock,
		"garbage":   garbage,
		"crowded":   crowded,
		"hoard":     hoard,
		"recursion": func() { recurse(0) },
		"deadlock":  func() { <-make(chan int) },
		"panic":     func() { sink = *nowhere },
		"files":     files,
		"arguments": func() { fmt.Printf("%q\n", os.Args[2:]); os.Exit(42) },
	})
}
