package talim

type record struct {
	games, wins int
}

func addGame(league map[string]record, name string, won bool) {
}
