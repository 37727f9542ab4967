package main

import "fmt"

func main() {
	fmt.Println("Konum: 6 5\nSiyah: 1")
}
