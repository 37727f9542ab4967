package talim

type ghost struct {
	floor  int
	chains int
}

func rise(ghosts map[string]ghost, name string) {
	if g, ok := ghosts[name]; ok {
		g.floor++
	}
}
