package talim

func tally(names []string) map[string]int {
	debts := map[string]int{} // nil map okunur ama ona yazılamaz
	for _, name := range names {
		debts[name]++
	}
	return debts
}
