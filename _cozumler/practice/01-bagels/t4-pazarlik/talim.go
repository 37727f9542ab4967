package talim

func haggle(price, offer int) string {
	// return fonksiyondan çıkardığı için else gerekmiyor.
	if offer >= price {
		return "sattım"
	}
	if offer >= price-5 {
		return "ortada buluşalım"
	}
	return "olmaz"
}
