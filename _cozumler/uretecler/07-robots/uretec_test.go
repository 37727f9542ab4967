// 7. dersin girdi üreteçleri; biçimlerini docs/mimari.md anlatır.

package main

import (
	stdfmt "fmt"
	stdrand "math/rand/v2"
	stdstrings "strings"
)

func defterGenerate1(rng *stdrand.Rand, try func(call string, observe func() string)) {
	for range 150 {
		score, teleports := []int{23 + rng.IntN(5), rng.IntN(60), rng.IntN(500)}[rng.IntN(3)], rng.IntN(6)
		try(stdfmt.Sprintf("%d puan ve %d hakla buyTeleport()", score, teleports), func() string {
			g := house("@.Ö")
			g.score, g.teleports = score, teleports
			bought := g.buyTeleport()
			return stdfmt.Sprintf("%t, puan %d, hak %d", bought, g.score, g.teleports)
		})
	}
}

func defterGenerate2(rng *stdrand.Rand, try func(call string, observe func() string)) {
	for range 200 {
		layout, score := defterLayout(rng, 1+rng.IntN(8), 1+rng.IntN(7), "....##ÖÖΨ"), rng.IntN(100)
		try(stdfmt.Sprintf("%s köşkünde %d puanla scream()", layout, score), func() string {
			g := house(layout)
			g.score = score
			destroyed := g.scream()
			// Krokide dış duvar da, silinmeyip false yapılan anahtarlar da görünmez; sayıları ele verir.
			return stdfmt.Sprintf("%d, köşk %s, puan %d, len(g.ghosts) = %d, len(g.walls) = %d",
				destroyed, plan(g), g.score, len(g.ghosts), len(g.walls))
		})
	}
}

func defterGenerate3(rng *stdrand.Rand, try func(call string, observe func() string)) {
	for range 300 {
		width, height := 1+rng.IntN(7), 1+rng.IntN(6)
		layout := defterLayout(rng, width, height, "............##ÖΨ")
		goal := point{x: 1 + rng.IntN(width), y: 1 + rng.IntN(height)}
		if rng.IntN(10) == 0 { // dış duvara ya da ötesine de düşebilir
			goal = point{x: rng.IntN(width + 4), y: rng.IntN(height + 4)}
		}
		try(stdfmt.Sprintf("%s köşkünde distance(%v)", layout, goal), func() string {
			g := house(layout)
			result := stdfmt.Sprint(g.distance(goal))
			if plan(g) != layout || g.score != 0 || g.teleports != 0 {
				result += "; oyun değişti"
			}
			return result
		})
	}
}

// defterLayout, house'un okuyacağı bir krokidir: bir karede oyuncu, ötekilerde signs'tan biri durur.
func defterLayout(rng *stdrand.Rand, width, height int, signs string) string {
	options, rows, start := []rune(signs), make([]string, height), rng.IntN(width*height)
	for i := range width * height {
		sign := options[rng.IntN(len(options))]
		if i == start {
			sign = '@'
		}
		rows[i/width] += string(sign)
	}
	return stdstrings.Join(rows, "/")
}
