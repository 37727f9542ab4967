package talim

import "sync"

// Kilit, koruduğu verinin yanında durur; böylece bütün yolcular aynı kilidi bekler.
type booth struct {
	mu    sync.Mutex
	seats int
}

func (b *booth) sell(passenger string) bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.seats == 0 {
		return false
	}
	printTicket(passenger)
	b.seats--
	return true
}
