// Bu dosya bekleyebilir: bilgisayarın sezgisi, yani hangi konumun iyi göründüğü ve
// önce hangi hamleyi deneyeceği. Ne işe yaradığını 10. bölüm "Bitmiş oyun" başlığında özetliyor.

package main

import "slices"

// worth, rakibin girmediği bir dörtlünün değeridir: içinde 0, 1, 2 ya da 3 taş varken.
var worth = [4]int{0, 1, 4, 10}

// evaluate, bitmemiş bir oyuna sırası gelenin gözünden puan biçer.
func (s *search) evaluate() int {
	b := s.board
	var points [2]int
	var traps [2][maxSize]int // her sütundaki en iyi pusu; ne kadar alçaksa o kadar değerli
	for _, q := range s.quads {
		d := simit
		if q.count[simit] == 0 {
			d = baklava
		} else if q.count[baklava] > 0 {
			continue // iki taraf da girmiş; bu dörtlü kimseye yaramaz
		}
		points[d] += worth[q.count[d]]
		if q.count[d] < 3 {
			continue
		}
		// Pusu: eksik göz havada duruyor ve öteki sütunlar dolunca sırası bize gelecek.
		for _, c := range q.cells {
			if c.row > b.height(c.col) && disc(((b.cols-1)*b.rows+c.row)%2) == d {
				traps[d][c.col] = max(traps[d][c.col], maxSize-c.row)
			}
		}
	}
	// Aynı sütunda alttaki pusu, ayrı sütunlarda ise çoğu kez oyuna başlayanınki ağır basar.
	for col := range b.cols {
		if traps[simit][col] > traps[baklava][col] {
			points[simit] += 12 * traps[simit][col]
		} else {
			points[baklava] += 6 * traps[baklava][col]
		}
	}
	return points[b.turn()] - points[b.turn().other()]
}

// candidates, denemeye değer hamleleri en umut verenden başlayarak sıralar.
// Kazandıran bir hamle varsa yalnızca onu, yoksa ve rakip kazanmak üzereyse yalnızca engeli verir.
func (s *search) candidates() []int {
	b, me := s.board, s.board.turn()
	moves := make([]int, 0, b.cols)
	var block []int
	var promise [maxSize]int
	for _, col := range s.order {
		if b.height(col) == b.rows {
			continue
		}
		moves = append(moves, col)
		for _, q := range s.through[col][b.height(col)] {
			switch mine, theirs := q.count[me], q.count[me.other()]; {
			case mine == 3:
				return []int{col}
			case theirs == 3:
				block = []int{col}
			case mine == 0 || theirs == 0:
				promise[col] += worth[mine+1] + worth[theirs]
			}
		}
	}
	if block != nil {
		return block
	}
	slices.SortStableFunc(moves, func(x, y int) int { return promise[y] - promise[x] })
	return moves
}
