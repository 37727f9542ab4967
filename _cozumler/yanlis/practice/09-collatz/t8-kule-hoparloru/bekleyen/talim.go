package talim

import "sync"

func tower(radios []<-chan string) <-chan string {
	speaker := make(chan string)
	var crew sync.WaitGroup
	for _, radio := range radios {
		crew.Go(func() {
			for news := range radio {
				speaker <- news
			}
		})
	}
	crew.Wait()
	close(speaker)
	return speaker
}
