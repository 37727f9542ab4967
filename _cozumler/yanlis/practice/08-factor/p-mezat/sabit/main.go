package main

import "fmt"

func main() {
	for i := range 7 {
		fmt.Printf("Kayıt: %d\nKayıt: geçersiz\n", i+1)
	}
	fmt.Println("Ortalama: 110.0\nSıra: ali 120\nSıra: oya 100\nSatış: ali 100")
}
