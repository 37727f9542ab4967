package talim

func shuffled(deck []string) []string {
	table := make([]string, len(deck))
	copy(table, deck)
	return table
}
