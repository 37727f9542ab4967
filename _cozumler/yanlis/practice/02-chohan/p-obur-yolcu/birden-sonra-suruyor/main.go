package main

import (
	"bufio"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"strconv"
	"strings"
)

const goal = 50

func parseThrow(line string) (int, error) {
	command, number, found := strings.Cut(line, " ")
	if command != "at" {
		return 0, errors.New("at ya da dur de")
	}
	if !found {
		return 1, nil
	}
	dice, err := strconv.Atoi(number)
	if err != nil || dice < 1 || dice > 5 {
		return 0, errors.New("avuca 1 ile 5 arasında zar sığar")
	}
	return dice, nil
}
func throw(dice, tray int) int {
	for range dice {
		die := rand.IntN(6) + 1
		fmt.Println("Zar:", die)
		if die == 1 {
			fmt.Println("Tepsi: 0. Miyav!")
			tray = 0
			continue
		}
		tray += die
		fmt.Println("Tepsi:", tray)
	}
	return tray
}

func main() {
	keyboard := bufio.NewScanner(os.Stdin)
	tray, plate, turns := 0, 0, 0
	for plate < goal {
		fmt.Print("at mı, dur mu? ")
		if !keyboard.Scan() {
			return
		}
		line := strings.TrimSpace(keyboard.Text())
		if line == "dur" {
			plate += tray
			tray = 0
			turns++
			fmt.Println("Tabak:", plate)
			continue
		}
		dice, err := parseThrow(line)
		if err != nil {
			fmt.Println("Hata:", err)
			continue
		}
		tray = throw(dice, tray)
		if tray == 0 {
			turns++
		}
	}
	fmt.Println("Tur:", turns)
}
