package talim

func weight(coins int, gramsEach float64) float64 {
	return float64(coins) * gramsEach // öbür yöne çevirseydik küsurat giderdi
}
