// Ali kararını verir, kutular resimleriyle açılır.
package main

import (
	"bufio"
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
)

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
	names := [2]string{"Ayşe", "Ali"}
	fmt.Print("Ali, değiştirelim mi? (e/h) ")
	if !keyboard.Scan() {
		return
	}
	// Kestirme: "e" dışındaki her yanıt hayır sayılır.
	final, winner := settle(hide(), keyboard.Text() == "e")
	draw(final[0])
	draw(final[1])
	fmt.Println(names[winner], "kazandı.")
}
