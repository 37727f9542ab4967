// Havuç iki kutudan birinde. Ali isterse kutuları değiştirir.
package main

import (
	"bufio"
	"fmt"
	"math/rand/v2"
	"os"
)

type box struct {
	label  string
	carrot bool
}

func hide() [2]box {
	boxes := [2]box{{label: "mor"}, {label: "mavi"}}
	boxes[rand.IntN(2)].carrot = true
	return boxes
}

func settle(boxes [2]box, swap bool) (final [2]box, winner int) {
	if swap {
		boxes[0], boxes[1] = boxes[1], boxes[0]
	}
	if boxes[0].carrot {
		return boxes, 0
	}
	return boxes, 1
}

func main() {
	keyboard := bufio.NewScanner(os.Stdin)
	names := [2]string{"Ayşe", "Ali"}
	boxes := hide()
	fmt.Print("Ali, değiştirelim mi? (e/h) ")
	if !keyboard.Scan() {
		return
	}
	// Kestirme: "e" dışındaki her yanıt hayır sayılır.
	final, winner := settle(boxes, keyboard.Text() == "e")
	fmt.Println(boxes, "→", final)
	fmt.Println(names[winner], "kazandı.")
}
