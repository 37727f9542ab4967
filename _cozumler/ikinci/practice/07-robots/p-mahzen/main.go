package main

import (
	"bytes"
	"fmt"
	"os"
	"slices"
)

func main() {
	plan, err := os.ReadFile(os.Args[1])
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println("Mahzen buz gibi. Açık kapak bırakma!")
	width, me := bytes.IndexByte(plan, '\n')+1, bytes.IndexByte(plan, '@')
	board := slices.Clone(plan)
	var undo []func()
	for {
		open := 0
		for i := range plan {
			if plan[i] == 'o' && board[i] != 'S' {
				open++
			}
		}
		fmt.Printf("  Yer: (%d, %d)\n  Açık: %d kapak\n", me%width, me/width, open)
		if open == 0 {
			fmt.Print("Sonuç: KAZANDIN, tıkırtı kesildi!")
			return
		}
		var key string
		if _, err := fmt.Scan(&key); err != nil {
			return
		}
		d := map[string]int{"w": -width, "x": width, "a": -1, "d": 1}[key]
		switch from, to := me, me+d; {
		case key == "g" && len(undo) > 0:
			undo[len(undo)-1]()
			undo = undo[:len(undo)-1]
		case d == 0, board[to] == '#', board[to] == 'S' && (board[to+d] == '#' || board[to+d] == 'S'):
			fmt.Println("Küt!")
		default:
			old := slices.Clone(board)
			undo = append(undo, func() { me, board = from, old })
			if me = to; board[to] == 'S' {
				board[to], board[to+d] = '.', 'S'
			}
		}
	}
}
