package talim

func winner(balloons []string, fly func(balloon string)) string {
	landed := make(chan string, 1)
	for _, balloon := range balloons {
		go func() {
			fly(balloon)
			landed <- balloon
		}()
	}
	return <-landed
}
