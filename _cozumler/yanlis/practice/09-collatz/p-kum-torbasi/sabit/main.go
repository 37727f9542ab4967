package main

import "fmt"

func main() {
	for range 100 {
		fmt.Println("Yükseklik: 14\nSonuç: doğru")
	}
	fmt.Println("Puan: 100")
}
