package talim

func weight(coins int, gramsEach float64) float64 {
	return gramsEach
}
