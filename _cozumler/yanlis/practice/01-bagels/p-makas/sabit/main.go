package main

import "fmt"

func main() {
	for range 100 {
		fmt.Println("Manav: makas\nSonuç: kazandın")
	}
	fmt.Println("Skor: 100-0")
}
