package talim

type player struct {
	name  string
	score int
	peeks int // kutuya bakma hakkı
}

func newcomer(name string) player {
	return player{name: name, peeks: 3} // anılmayan alan sıfır değerini alır
}
