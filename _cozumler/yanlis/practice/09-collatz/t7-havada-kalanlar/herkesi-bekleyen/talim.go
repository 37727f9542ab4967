package talim

func winner(balloons []string, fly func(balloon string)) string {
	landed := make(chan string)
	for _, balloon := range balloons {
		go func() {
			fly(balloon)
			landed <- balloon
		}()
	}
	first := <-landed
	for range len(balloons) - 1 {
		<-landed
	}
	return first
}
