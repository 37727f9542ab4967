package talim

import (
	"encoding/json"
	"errors"
	"os"
	"testing"

	"example.com/gogiller/practice/internal/trial"
)

func TestDenetim(t *testing.T) {
	type loader = func(string) (int, error)
	right := loadBest
	// misread, sağlam bir dosyanın puanlarını pick'e seçtirir.
	misread := func(pick func(scores []int, best int) (int, error)) loader {
		return func(path string) (int, error) {
			best, err := right(path)
			var scores []int
			if data, readErr := os.ReadFile(path); readErr != nil || json.Unmarshal(data, &scores) != nil {
				return best, err
			}
			return pick(scores, best)
		}
	}
	trial.Catch(t, TestLoadBest, &loadBest, []trial.Bug[loader]{
		{Story: "Rekor diye son oyunun puanını veriyor.", Code: misread(func(scores []int, _ int) (int, error) {
			if len(scores) == 0 {
				return 0, nil
			}
			return scores[len(scores)-1], nil
		})},
		{Story: "Oyunu ilk kez açan, henüz dosyası olmayan oyuncuya hata veriyor.", Code: func(path string) (int, error) {
			if _, err := os.Stat(path); err != nil {
				return 0, err
			}
			return right(path)
		}},
		{Story: "Yarım kalmış dosyaya ses çıkarmıyor; hiç oynanmamış sayıyor.", Code: func(path string) (int, error) {
			best, _ := right(path)
			return best, nil
		}},
		{Story: "Dosya sağlam ama içinde hiç puan yoksa hata veriyor.", Code: misread(func(scores []int, best int) (int, error) {
			if len(scores) == 0 {
				return 0, errors.New("puan yok")
			}
			return best, nil
		})},
		{Story: "Hep ceza yemiş oyuncuya, hiç almadığı bir rekor yazıyor.", Code: misread(func(_ []int, best int) (int, error) {
			return max(best, 0), nil
		})},
	})
}
