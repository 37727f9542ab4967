package main

import "fmt"

func main() {
	for i := range 13 {
		fmt.Println("Zar: 4\nTepsi:", 4*(i+1))
	}
	fmt.Println("Tabak: 52\nTur: 1")
}
