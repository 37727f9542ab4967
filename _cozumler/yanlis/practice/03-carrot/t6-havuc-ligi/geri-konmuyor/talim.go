package talim

type record struct {
	games, wins int
}

func addGame(league map[string]record, name string, won bool) {
	r := league[name]
	r.games++
	if won {
		r.wins++
	}
}
