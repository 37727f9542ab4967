package main

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"strconv"
	"strings"
)

type player struct {
	name   string
	basket int
}

type move struct {
	bed   int
	count int
}

func parseMove(line string, beds [3]int) (move, error) {
	left, right, _ := strings.Cut(line, " ")
	bed, err := strconv.Atoi(left)
	if err != nil || bed < 1 || bed > len(beds) {
		return move{}, errors.New("önce tarhı yaz: 1, 2 ya da 3")
	}
	count, err := strconv.Atoi(right)
	if err != nil || count < 1 {
		return move{}, errors.New("en az bir havuç sökmelisin")
	}
	if count > beds[bed-1] {
		return move{}, errors.New("o tarhta o kadar havuç yok")
	}
	return move{bed: bed - 1, count: count}, nil
}

func main() {
	keyboard := bufio.NewScanner(os.Stdin)
	var players [2]player
	for i := range players {
		fmt.Printf("%d. oyuncunun adı? ", i+1)
		if !keyboard.Scan() {
			return
		}
		players[i].name = strings.TrimSpace(keyboard.Text())
	}

	beds := [3]int{3, 5, 7}
	turn := 0
	fmt.Println("Bahçe:", beds[0], beds[1], beds[2])
	fmt.Println("Sıra:", players[turn].name)
	for keyboard.Scan() {
		m, err := parseMove(strings.TrimSpace(keyboard.Text()), beds)
		if err != nil {
			fmt.Println("Hata:", err)
			continue
		}
		beds[m.bed] -= m.count
		players[turn].basket += m.count
		fmt.Println("Bahçe:", beds[0], beds[1], beds[2])
		if beds == [3]int{} {
			fmt.Println("Kazanan:", players[turn].name)
			fmt.Println("Sepetler:", players[turn].basket, players[1-turn].basket)
			return
		}
		turn = 1 - turn
		fmt.Println("Sıra:", players[turn].name)
	}
}
