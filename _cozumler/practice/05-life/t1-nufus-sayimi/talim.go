package talim

type Row []bool

func (r Row) Population() int {
	count := 0
	for _, alive := range r {
		if alive {
			count++
		}
	}
	return count
}

func crowded(r Row) bool {
	return r.Population() > len(r)/2 // metodun alıcısı noktanın soluna yazılır
}
