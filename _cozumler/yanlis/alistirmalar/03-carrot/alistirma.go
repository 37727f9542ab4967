package main

const todo = "Bu alıştırma seni bekliyor: alistirma.go dosyasına bak."

// Yanlış: iki ayrı atama, birinci oyuncuyu siliyor.
func podium(players [2]player) [2]player {
	if players[1].score > players[0].score {
		players[0] = players[1]
		players[1] = players[0]
	}
	return players
}

type memory struct {
	claim  bool
	carrot bool
}

// Yanlış: rakibin başka söz söylediği elleri de sayıyor.
func rabbitSwaps(past []memory, claim bool) bool {
	full := 0
	for i := range len(past) {
		if past[i].carrot {
			full++
		}
	}
	if 2*full == len(past) {
		return claim
	}
	return 2*full > len(past)
}

// Yanlış: her hamlenin iki kutuyu birden yerine koyacağını sanıyor.
func fewestSwaps(from, to [5]string) int {
	wrong := 0
	for i := range 5 {
		if from[i] != to[i] {
			wrong++
		}
	}
	return (wrong + 1) / 2
}
