package talim

import "fmt"

// Sonuçların adı var; defer edilen fonksiyon onları ancak böyle değiştirebilir.
func askBot(bot func() (int, error)) (pos int, err error) {
	defer func() {
		if r := recover(); r != nil {
			pos, err = -1, fmt.Errorf("%w: %v", errCrashed, r)
		}
	}()
	return bot()
}
