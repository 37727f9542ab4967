// Talim 1 (derlet): İlk kazanç.
//
// Bildin! Ama kod derlenmeden krupiye ödeme yapmıyor. afterWin'i düzelt:
// tabağa yolcunun payını eklesin, mutfağınkine dokunmasın.
//
//	afterWin(100, 50) → 145
package talim

// winnings, kazanılan bahisten yolcuya ve mutfağa düşeni verir.
func winnings(bet int) (gain, fee int) {
	fee = bet / 10
	return bet - fee, fee
}

func afterWin(plate, bet int) int {
	gain := winnings(bet)
	return plate + gain
}
