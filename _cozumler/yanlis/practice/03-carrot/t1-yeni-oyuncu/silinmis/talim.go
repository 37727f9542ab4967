package talim

type player struct {
	name  string
	score int
	peeks int
}

func newcomer(name string) player {
	return player{}
}
