package main

import "fmt"

func main() {
	for range 100 {
		fmt.Println("Sonuç: 280\nSonuç: 0")
	}
}
