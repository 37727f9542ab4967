package talim

type carrot struct {
	length  int
	thirsty bool
}

func water(bed []carrot) {
	for i, c := range bed { // c bir kopya: okumaya yeter, yazmaya yetmez
		if c.thirsty {
			bed[i].length += 2
			bed[i].thirsty = false
		}
	}
}
