package talim

func tend(pots []int) error {
	openDoor("dış")
	openDoor("iç")
	var err error
	for _, pot := range pots {
		if err = water(pot); err != nil {
			break
		}
	}
	closeDoor("iç")
	closeDoor("dış")
	return err
}
