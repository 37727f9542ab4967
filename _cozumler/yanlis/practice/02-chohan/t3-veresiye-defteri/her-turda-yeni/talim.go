package talim

func tally(names []string) map[string]int {
	debts := map[string]int{}
	for _, name := range names {
		debts = map[string]int{name: 1}
	}
	return debts
}
