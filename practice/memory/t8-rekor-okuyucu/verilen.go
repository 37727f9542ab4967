package talim

import (
	"encoding/json"
	"errors"
	"os"
	"slices"
)

// Denetim, testini sınarken loadBest'in yerine bozuk sürümlerini koyar; o yüzden bir değişkende duruyor.
var loadBest = func(path string) (int, error) {
	data, err := os.ReadFile(path)
	if errors.Is(err, os.ErrNotExist) {
		return 0, nil
	}
	if err != nil {
		return 0, err
	}
	var scores []int
	if err := json.Unmarshal(data, &scores); err != nil {
		return 0, err
	}
	if len(scores) == 0 {
		return 0, nil
	}
	return slices.Max(scores), nil
}
