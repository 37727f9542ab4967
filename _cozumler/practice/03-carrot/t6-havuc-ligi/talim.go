package talim

type record struct {
	games, wins int
}

func addGame(league map[string]record, name string, won bool) {
	// Map'teki struct yerinde değişmez: kopyasını alır, değiştirir, geri koyarız.
	r := league[name]
	r.games++
	if won {
		r.wins++
	}
	league[name] = r
}
