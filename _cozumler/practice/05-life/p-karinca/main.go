// Langton'ın karıncası: iki kuralla yürür, arkasında siyah beyaz bir desen bırakır.
package main

import (
	"bufio"
	"fmt"
	"os"
	"strconv"
	"strings"
)

// Garden'da true, siyah karedir.
type Garden [][]bool

// Yönler saat yönünde sıralı: yukarı, sağ, aşağı, sol.
var headings = [4]struct{ dx, dy int }{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}

func newGarden(n int) Garden {
	g := make(Garden, n)
	for y := range g {
		g[y] = make([]bool, n)
	}
	return g
}

// Walk, karıncayı ortadan başlatıp yürütür; bahçeyi boyar, vardığı yeri döndürür.
func (g Garden) Walk(steps int) (int, int) {
	n := len(g)
	x, y, heading := n/2, n/2, 0
	for range steps {
		if g[y][x] {
			heading = (heading + 3) % 4 // üç kez sağa dönen, sola dönmüş olur
		} else {
			heading = (heading + 1) % 4
		}
		g[y][x] = !g[y][x]
		x = (x + headings[heading].dx + n) % n
		y = (y + headings[heading].dy + n) % n
	}
	return x, y
}

func (g Garden) Text() string {
	symbols := map[bool]string{false: ".", true: "#"}
	text := ""
	for _, row := range g {
		text += "Satır: "
		for _, black := range row {
			text += symbols[black]
		}
		text += "\n"
	}
	return text
}

// askNumber, bir sayı gelene kadar sorar. Girdi biterse false döndürür.
func askNumber(keyboard *bufio.Scanner, question string) (int, bool) {
	fmt.Print(question)
	for keyboard.Scan() {
		if n, err := strconv.Atoi(strings.TrimSpace(keyboard.Text())); err == nil {
			return n, true
		}
		fmt.Print("Bir tam sayı yaz: ")
	}
	return 0, false
}

func main() {
	keyboard := bufio.NewScanner(os.Stdin)
	n, ok := askNumber(keyboard, "Bahçenin kenarı kaç kare? ")
	if !ok {
		return
	}
	if n < 1 {
		fmt.Println("Karınca o bahçeye sığmaz.")
		return
	}
	now := 0
	for {
		steps, ok := askNumber(keyboard, "Kaç adım? ")
		if !ok {
			return
		}
		// Karınca hep aynı yolu yürür; geçmişi saklamak yerine baştan yürütürüz.
		now = max(0, now+steps)
		garden := newGarden(n)
		x, y := garden.Walk(now)
		text := garden.Text()
		fmt.Println("Konum:", x, y)
		fmt.Println("Siyah:", strings.Count(text, "#"))
		fmt.Print(text)
	}
}
