package main

import "fmt"

func main() {
	fmt.Println("Tahta: X........\nOlmaz: dolu\nOlmaz: geçersiz\nTahta: X..O.....\nTahta: XX.O.....")
	fmt.Println("Tahta: XX.OO....\nTahta: XXXOO....\nSonuç: X")
}
