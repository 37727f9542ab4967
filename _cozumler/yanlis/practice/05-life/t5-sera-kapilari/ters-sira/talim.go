package talim

func tend(pots []int) error {
	openDoor("dış")
	openDoor("iç")
	defer closeDoor("iç")
	defer closeDoor("dış")
	for _, pot := range pots {
		if err := water(pot); err != nil {
			return err
		}
	}
	return nil
}
