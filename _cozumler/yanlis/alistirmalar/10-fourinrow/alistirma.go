package main

const todo = "Bu alıştırma seni bekliyor: alistirma.go dosyasına bak."

// Yanlış: çağıranın dilimini değiştiriyor.
func mirror(cols int, moves ...int) []int {
	for i := range moves {
		moves[i] = cols - 1 - moves[i]
	}
	return moves
}

type copycat struct{}

func (copycat) Name() string { return "Tekir" }

// Yanlış: kazandıran taşı tahtada unutuyor.
func (copycat) Move(b *board) (int, error) {
	if b.over() {
		return 0, errOver
	}
	first := -1
	for col := b.cols - 1; col >= 0; col-- {
		if b.check(col) == nil {
			first = col
			b.drop(col)
			if b.won() {
				return col, nil
			}
			b.undo()
		}
	}
	if len(b.moves) > 0 && b.check(b.lastCell().col) == nil {
		return b.lastCell().col, nil
	}
	return first, nil
}

// Yanlış: rakibin bütün yanıtlarını değil, işine gelen tek bir yanıtını yeterli sayıyor.
func winsIn(b *board, n int) bool {
	found := false
	for col := range b.cols {
		if n == 0 || b.check(col) != nil {
			continue
		}
		b.drop(col)
		found = found || b.won()
		for reply := range b.cols {
			if !found && b.check(reply) == nil {
				b.drop(reply)
				found = winsIn(b, n-1)
				b.undo()
			}
		}
		b.undo()
	}
	return found
}
