// Package check is what the programs here share.
package check

import (
	"fmt"
	"os"
	"reflect"
	"runtime"
)

// Equal ends the program if the two differ.
func Equal[T any](got, want T) {
	if !reflect.DeepEqual(got, want) {
		_, file, line, _ := runtime.Caller(1)
		fmt.Printf("%s:%d: got %v, want %v\n", file, line, got, want)
		os.Exit(1)
	}
}

// Must gives the value, or panics with the error.
func Must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Main runs the case that the first argument names, and then says so.
func Main(cases map[string]func()) {
	cases[os.Args[1]]()
	fmt.Println("done")
}
