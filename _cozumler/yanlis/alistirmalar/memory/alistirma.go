package main

import (
	"example.com/gogiller/projects/memory/internal/bot"
	"example.com/gogiller/projects/memory/internal/game"
)

const todo = "Bu alıştırma seni bekliyor: alistirma.go dosyasına bak."

// Yanlış: en uzun seriyi değil, sonuncuyu veriyor.
func longestStreak(outcomes []game.Outcome) int {
	streak := 0
	for _, outcome := range outcomes {
		switch outcome {
		case game.Pair:
			streak++
		case game.Mismatch:
			streak = 0
		}
	}
	return streak
}

// Yanlış: açık kartı hesaba katmıyor.
func whisper(g *game.Game, seen map[int]game.Face) (pos int, ok bool) {
	for pos := range game.Size {
		face, known := seen[pos]
		for other, otherFace := range seen {
			if known && other != pos && otherFace == face && g.State(pos) == game.Closed {
				return pos, true
			}
		}
	}
	return 0, false
}

// Yanlış: formül kesin değil, yaklaşıktır.
func expectedMoves(pairs int) float64 {
	return bot.Estimate(pairs)
}
