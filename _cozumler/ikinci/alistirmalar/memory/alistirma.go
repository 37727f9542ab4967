// Başka yoldan giden doğru yanıtlar: üretilen girdilerde de tam puan almalı.

package main

import (
	"maps"
	"slices"

	"example.com/gogiller/projects/memory/internal/game"
)

const todo = "Bu alıştırma seni bekliyor: alistirma.go dosyasına bak."

// longestStreak, dilimi yerinde ayıklar; metin bunu yasaklamıyor.
func longestStreak(outcomes []game.Outcome) (longest int) {
	moves := slices.DeleteFunc(outcomes, func(o game.Outcome) bool { return o == game.First || o == game.Ignored })
	for i := range moves {
		longest = max(longest, slices.Index(append(moves[i:], game.Mismatch), game.Mismatch))
	}
	return longest
}

// whisper, kalkmış kartları seen'den siler ve kalanları resimlerine göre toplar.
func whisper(g *game.Game, seen map[int]game.Face) (pos int, ok bool) {
	maps.DeleteFunc(seen, func(pos int, _ game.Face) bool { return g.State(pos) == game.Removed })
	places := map[game.Face][]int{}
	for pos, face := range seen {
		places[face] = append(places[face], pos)
	}
	best := game.Size
	for pos, face := range seen {
		twins := places[face]
		if g.State(pos) == game.Open {
			return twins[0] + twins[len(twins)-1] - pos, len(twins) == 2
		}
		if len(twins) == 2 {
			best = min(best, pos)
		}
	}
	return best, best < game.Size
}

// expectedMoves, her duruma uğrama olasılığını ileriye doğru taşır ve izin verilen sapmayı da kullanır.
func expectedMoves(pairs int) float64 {
	var chance [game.Pairs + 1][game.Pairs + 3]float64
	chance[pairs][0] = 1
	moves := -9e-10
	for n := pairs; n > 0; n-- {
		for k := 0; k <= n; k++ {
			p, unseen := chance[n][k], float64(2*n-k)
			moves += p
			if k > 0 {
				chance[n-1][k-1] += p * float64(k) / unseen
			}
			if k < n {
				each := p * float64(2*(n-k)) / unseen / (unseen - 1)
				moves += each * float64(k)
				chance[n-1][k] += each * float64(k+1)
				chance[n][k+2] += each * float64(2*(n-k-1))
			}
		}
	}
	return moves
}
