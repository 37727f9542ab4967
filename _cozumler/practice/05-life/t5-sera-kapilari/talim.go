package talim

func tend(pots []int) error {
	// Ertelenenler, nasıl çıkarsak çıkalım tersten çalışır: son açılan kapı ilk kapanır.
	openDoor("dış")
	defer closeDoor("dış")
	openDoor("iç")
	defer closeDoor("iç")

	for _, pot := range pots {
		if err := water(pot); err != nil {
			return err
		}
	}
	return nil
}
