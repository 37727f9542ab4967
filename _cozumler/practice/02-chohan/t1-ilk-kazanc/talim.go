package talim

// winnings, kazanılan bahisten yolcuya ve mutfağa düşeni verir.
func winnings(bet int) (gain, fee int) {
	fee = bet / 10
	return bet - fee, fee
}

func afterWin(plate, bet int) int {
	gain, _ := winnings(bet) // her sonuç karşılanır; istenmeyene _ denir
	return plate + gain
}
