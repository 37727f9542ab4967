package main

import (
	"bufio"
	"fmt"
	"math/rand"
	"os"
	"strings"
)

var handfuls = map[string]int{"at": 1, "at 1": 1, "at 2": 2, "at 3": 3, "at 4": 4, "at 5": 5}

func main() {
	fmt.Println("Zar senden, tepsi benden. Hedef: 50 suşi!")
	in := bufio.NewReader(os.Stdin)
	score := map[string]int{}
	for turn := 1; ; {
		fmt.Printf("[%d. tur, tabakta %d] > ", turn, score["tabak"])
		line, err := in.ReadString('\n')
		if err != nil {
			fmt.Println("Sayonara!")
			return
		}
		switch line = strings.TrimSpace(line); {
		case line == "dur":
			score = map[string]int{"tabak": score["tabak"] + score["tepsi"]}
			fmt.Printf("Afiyet olsun. Tabak: %d/50\n", score["tabak"])
			if score["tabak"] >= 50 {
				fmt.Printf("Doydun! Tur: %d", turn)
				os.Exit(0)
			}
			turn++
		case handfuls[line] == 0:
			fmt.Fprintln(os.Stderr, "Hata: o da ne demek?")
		default:
			for left := handfuls[line]; left > 0; left-- {
				face := 6 - rand.Intn(6)
				score["tepsi"] += face
				if face == 1 {
					score["tepsi"], left = 0, 0
					turn++
				}
				fmt.Printf("Tıkır tıkır...\n  Zar: [%d]\n  Tepsi: %d suşi\n", face, score["tepsi"])
			}
		}
	}
}
