// Beş havuç, iki oyuncuya rastgele dağılır.
package main

import (
	"fmt"
	"math/rand/v2"
)

type player struct {
	name  string
	score int
}

func main() {
	ayse := player{name: "Ayşe"}
	players := []player{ayse, {name: "Ali"}}
	for range 5 {
		players[rand.IntN(2)].score++
	}
	for _, p := range players {
		fmt.Println(p.name, p.score)
	}
	fmt.Printf("%+v\n", ayse)
}
