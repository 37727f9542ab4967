package main

import "fmt"

func main() {
	for range 100 {
		fmt.Println("Sözcük: 3\nYeni: 2")
	}
	fmt.Println("Favori: çay 2")
}
