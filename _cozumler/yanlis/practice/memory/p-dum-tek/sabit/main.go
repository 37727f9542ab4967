package main

import "fmt"

func main() {
	fmt.Println("Davul: düm tek düm")
	fmt.Println("Sonuç: doğru")
	fmt.Println("Davul: ka")
	fmt.Println("Sonuç: yanlış")
	fmt.Println("Puan: 1")
	fmt.Println("Rekor: 1")
}
