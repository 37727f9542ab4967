package talim

import "sync"

type booth struct {
	mu    sync.Mutex
	seats int
}

func (b *booth) sell(passenger string) bool {
	if b.seats == 0 {
		return false
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	printTicket(passenger)
	b.seats--
	return true
}
