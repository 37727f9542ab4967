// 3. dersin girdi üreteçleri; biçimlerini docs/mimari.md anlatır.

package main

import (
	stdfmt "fmt"
	stdrand "math/rand/v2"
)

func defterGenerate1(rng *stdrand.Rand, try func(call string, observe func() string)) {
	names := []string{"ALİ", "AYŞE", "CAN", "ÇAĞLA", "ECE", "ÖMER", "ZEYNEP"}
	for range 100 {
		order, limit := rng.Perm(len(names)), []int{2, 12, 120}[rng.IntN(3)]
		var players [2]player
		for i := range players {
			players[i] = player{name: names[order[i]], score: rng.IntN(limit)}
		}
		try(stdfmt.Sprintf("podium(%v)", players), func() string { return stdfmt.Sprint(podium(players)) })
	}
}

func defterGenerate2(rng *stdrand.Rand, try func(call string, observe func() string)) {
	for range 300 {
		past, claim := make([]memory, rng.IntN(10)), rng.IntN(2) == 0
		for i := range past {
			past[i] = memory{claim: rng.IntN(2) == 0, carrot: rng.IntN(2) == 0}
		}
		try(stdfmt.Sprintf("rabbitSwaps(%+v, %t)", past, claim), func() string { return stdfmt.Sprint(rabbitSwaps(past, claim)) })
	}
}

func defterGenerate3(rng *stdrand.Rand, try func(call string, observe func() string)) {
	for range 150 {
		from, to := defterBoxes(rng), defterBoxes(rng)
		if rng.IntN(4) == 0 { // iki rastgele diziliş nadiren birbirine yakın düşer
			to = from
			i, j := rng.IntN(5), rng.IntN(5)
			to[i], to[j] = to[j], to[i]
		}
		try(stdfmt.Sprintf("fewestSwaps(%q, %q)", from, to), func() string { return stdfmt.Sprint(fewestSwaps(from, to)) })
	}
}

// defterBoxes, beş sebzenin rastgele bir dizilişidir.
func defterBoxes(rng *stdrand.Rand) [5]string {
	boxes := [5]string{"havuç", "turp", "pancar", "soğan", "lahana"}
	rng.Shuffle(len(boxes), func(i, j int) { boxes[i], boxes[j] = boxes[j], boxes[i] })
	return boxes
}
