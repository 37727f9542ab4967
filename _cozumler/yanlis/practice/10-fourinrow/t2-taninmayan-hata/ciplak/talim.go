package talim

func drop(heights []int, col int) error {
	if err := check(heights, col); err != nil {
		return err
	}
	heights[col]++
	return nil
}
