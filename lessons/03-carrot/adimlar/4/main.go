// Havuç hangi kutuda? Biri bakıp blöf yapar, öteki karar verir. İki havuç toplayan kazanır.
package main

import (
	"bufio"
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
)

type player struct {
	name  string
	score int
}

type box struct {
	label  string
	carrot bool
}

const sheet = `
\_______/
|__yok__|
\_\\|//_/
|_(o"o)_|`

var pictures [2][2]string // önce boş kutu, sonra havuçlu; ikişer satır

func init() {
	lines := strings.Split(strings.TrimSpace(sheet), "\n")
	for i, line := range lines {
		pictures[i/2][i%2] = line
	}
}

func draw(b box) {
	picture := pictures[0]
	if b.carrot {
		picture = pictures[1]
	}
	fmt.Printf("%s\n%s %s\n", picture[0], picture[1], b.label)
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
	players := [2]player{{name: "Ayşe"}, {name: "Ali"}}
	for peeker := 0; max(players[0].score, players[1].score) < 2; peeker = 1 - peeker {
		first, second := players[peeker].name, players[1-peeker].name
		boxes := hide()
		fmt.Printf("%[2]s, gözlerini kapat. %[1]s, Enter'a bas. ", first, second)
		if !keyboard.Scan() {
			return
		}
		draw(boxes[peeker])
		fmt.Print("Gördüysen Enter'a bas. ")
		if !keyboard.Scan() {
			return
		}
		// Kestirme: ekranı silmiyor, sırrı yukarı itiyoruz.
		fmt.Print(strings.Repeat("\n", 60))
		fmt.Printf("%s, bir şey söyle; yalan serbest. %s, değiştirelim mi? (e/h) ", first, second)
		if !keyboard.Scan() {
			return
		}
		// Kestirme: "e" dışındaki her yanıt hayır sayılır.
		final, winner := settle(boxes, keyboard.Text() == "e")
		players[winner].score++
		for i, p := range players {
			fmt.Printf("%s: %d havuç\n", p.name, p.score)
			draw(final[i])
		}
	}
	fmt.Println("Oyun bitti. Havuçlar tavşana, küslük yok!")
}
