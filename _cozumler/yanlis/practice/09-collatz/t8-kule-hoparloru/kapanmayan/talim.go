package talim

func tower(radios []<-chan string) <-chan string {
	speaker := make(chan string)
	for _, radio := range radios {
		go func() {
			for news := range radio {
				speaker <- news
			}
		}()
	}
	return speaker
}
