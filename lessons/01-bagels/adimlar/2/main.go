// Manav bir rakam tutar; sen bilene kadar sorar.
package main

import (
	"bufio"
	"fmt"
	"math/rand/v2"
	"os"
)

func main() {
	secret := fmt.Sprint(rand.IntN(10))
	keyboard := bufio.NewScanner(os.Stdin)

	fmt.Print("Bir rakam tuttum. Hangisi? ")
	for keyboard.Scan() {
		// Kestirme: rakamın yanına boşluk koyarsan yanlış sayılır.
		if keyboard.Text() == secret {
			fmt.Println("Bildin!")
			break
		}
		fmt.Print("Değil. Hangisi? ")
	}
}
