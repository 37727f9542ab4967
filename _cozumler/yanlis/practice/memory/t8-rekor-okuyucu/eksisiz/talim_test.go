package talim

import (
	"os"
	"path/filepath"
	"testing"
)

func TestLoadBest(t *testing.T) {
	path := filepath.Join(t.TempDir(), "puanlar.json")
	if got, err := loadBest(path); got != 0 || err != nil {
		t.Errorf("dosya yokken loadBest = %d, %v; beklenen 0, nil", got, err)
	}
	for _, test := range []struct {
		content string
		want    int
		fails   bool
	}{
		{"[310, 868, 90]", 868, false},
		{"[]", 0, false},
		{"[310, 86", 0, true},
	} {
		if err := os.WriteFile(path, []byte(test.content), 0o644); err != nil {
			t.Fatal(err)
		}
		got, err := loadBest(path)
		if got != test.want || (err != nil) != test.fails {
			t.Errorf("%s için loadBest = %d, %v; beklenen %d, hata: %t", test.content, got, err, test.want, test.fails)
		}
	}
}
