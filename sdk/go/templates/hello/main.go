// `kiln exec -- go run .` runs this, and `kiln exec -- go test` tests it.
package main

import "fmt"

func greeting(name string) string {
	return fmt.Sprintf("Hello, %s!", name)
}

func main() {
	fmt.Println(greeting("@TARGET@"))
}
