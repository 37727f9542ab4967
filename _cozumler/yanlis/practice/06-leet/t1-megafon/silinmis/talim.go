package talim

func announce(nick string) string {
	return nick + ", süren bitti!"
}
