package talim

import "sync"

type booth struct {
	mu    sync.Mutex
	seats int
}

func (b *booth) sell(passenger string) bool {
	b.mu.Lock()
	if b.seats == 0 {
		return false
	}
	printTicket(passenger)
	b.seats--
	b.mu.Unlock()
	return true
}
