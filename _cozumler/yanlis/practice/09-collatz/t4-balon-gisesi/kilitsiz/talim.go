package talim

type booth struct {
	seats int
}

func (b *booth) sell(passenger string) bool {
	if b.seats == 0 {
		return false
	}
	b.seats--
	printTicket(passenger)
	return true
}
