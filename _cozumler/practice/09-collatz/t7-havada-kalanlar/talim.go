package talim

func winner(balloons []string, fly func(balloon string)) string {
	// Kutuda herkese yer var: dinleyen kalmasa da her pilot haberini bırakıp gider.
	landed := make(chan string, len(balloons))
	for _, balloon := range balloons {
		go func() {
			fly(balloon)
			landed <- balloon
		}()
	}
	return <-landed
}
