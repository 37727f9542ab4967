package talim

func haggle(price, offer int) string {
	if offer >= price {
		return "sattım"
	}
	if offer > price-5 {
		return "ortada buluşalım"
	}
	return "olmaz"
}
