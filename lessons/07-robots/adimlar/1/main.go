// Karanlık koridorda yürürsün: a geri, d ileri.
package main

import (
	"bufio"
	"fmt"
	"os"
)

func walk(x *int, key string) {
	switch key {
	case "a":
		*x--
	case "d":
		*x++
	}
}

func main() {
	x := 0
	keyboard := bufio.NewScanner(os.Stdin)
	fmt.Print("Yön (a, d): ")
	for keyboard.Scan() {
		walk(&x, keyboard.Text())
		fmt.Printf("%d. karedesin. Yön: ", x)
	}
}
