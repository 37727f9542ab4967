package talim

func tower(radios []<-chan string) <-chan string {
	speaker := make(chan string)
	go func() {
		for _, radio := range radios {
			for news := range radio {
				speaker <- news
			}
		}
		close(speaker)
	}()
	return speaker
}
