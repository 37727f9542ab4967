package talim

func announce(nick string) string {
	return translate(nick+", süren bitti!", shout) // parantez yok: fonksiyonun kendisini veriyoruz
}
