package main

import "fmt"

func main() {
	fmt.Println("Bahçe: 3 5 7\nSıra: Ayşe\nBahçe: 0 5 7\nSıra: Ali\nBahçe: 0 0 7\nSıra: Ayşe")
	fmt.Println("Bahçe: 0 0 0\nKazanan: Ayşe\nSepetler: 10 5")
}
