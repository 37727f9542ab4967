package talim

// machine, belediyenin emektar bilet makinesidir.
type machine struct {
	last  int    // son verilen numara
	press func() // bileti kâğıda basar; biraz sürer
}

// issue, sıradaki bileti basar ve numarasını verir.
func (m *machine) issue() int {
	seat := m.last + 1
	m.press()
	m.last = seat
	return seat
}
