package talim

import "fmt"

func drop(heights []int, col int) error {
	if err := check(heights, col); err != nil {
		return fmt.Errorf("%d. sütun: %w", col+1, err) // %v yalnızca metni alırdı
	}
	heights[col]++
	return nil
}
