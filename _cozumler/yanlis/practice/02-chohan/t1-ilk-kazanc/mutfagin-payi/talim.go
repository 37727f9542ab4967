package talim

func winnings(bet int) (gain, fee int) {
	fee = bet / 10
	return bet - fee, fee
}

func afterWin(plate, bet int) int {
	_, gain := winnings(bet)
	return plate + gain
}
