package talim

type carrot struct {
	length  int
	thirsty bool
}

func water(bed []carrot) {
	for i, c := range bed {
		if c.thirsty {
			bed[i].length += 2
			c.thirsty = false
		}
	}
}
