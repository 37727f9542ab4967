package main

import "math/rand/v2"

// player, masadaki bir oyuncudur.
type player struct {
	name  string
	score int
}

// box, bir kutudur. El değiştirince rengi de içindeki de onunla birlikte gider.
type box struct {
	ink    boxInk
	carrot bool
}

// hide, havucu iki kutudan birine saklar. 0 soldaki, 1 sağdaki oyuncunun kutusudur.
func hide(rng *rand.Rand) [2]box {
	boxes := [2]box{{ink: leftInk}, {ink: rightInk}}
	boxes[rng.IntN(2)].carrot = true
	return boxes
}

// settle, eli sonuçlandırır: kutuların son hâlini ve havucun kimde kaldığını döndürür.
func settle(boxes [2]box, swap bool) (final [2]box, winner int) {
	if swap {
		boxes[0], boxes[1] = boxes[1], boxes[0]
	}
	if boxes[0].carrot {
		return boxes, 0
	}
	return boxes, 1
}
