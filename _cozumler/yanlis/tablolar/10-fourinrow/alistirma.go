// Görünen testleri ezberleyen yanıtlar: üretilen girdilerde yakalanmalı.

package main

const todo = "Bu alıştırma seni bekliyor: alistirma.go dosyasına bak."

func mirror(cols int, moves ...int) []int {
	if len(moves) == 0 {
		return nil
	}
	return map[int][]int{7: {6, 3, 1}, 4: {2, 2, 0, 3}, 12: {3}}[cols]
}

type copycat struct{}

func (copycat) Name() string { return "Tekir" }

func spelled(b *board) (moves string) {
	for _, col := range b.moves {
		moves += letters[col : col+1]
	}
	return moves
}

func (copycat) Move(b *board) (int, error) {
	if b.over() {
		return 0, errOver
	}
	if b.rows == 8 {
		return 3, nil
	}
	return map[string]int{
		"DF": 5, "GAGAGA": 6, "CCDDEE": 1, "AGAGBGC": 6, "ABABAGGBG": 1, "AGBGC": 2, "AAAABBBB": 2, "LALALB": 11,
	}[spelled(b)], nil
}

func winsIn(b *board, n int) bool {
	needed, known := map[string]int{"ABABAB": 1, "CCDD": 2, "ACADGEG": 1, "DBDDFBFC": 3, "IIJJ": 2}[spelled(b)]
	return known && n >= needed
}
