package talim

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"example.com/gogiller/practice/internal/trial"
)

func TestDenetim(t *testing.T) {
	defer trial.Guard(t)
	path := filepath.Join(t.TempDir(), "defter.txt")
	trial.Call(t, "olmayan bir dosyayla readOrders")
	if _, err := readOrders(path); err == nil {
		t.Error("readOrders, olmayan bir dosya için hata döndürmedi")
	}
	for _, test := range []struct {
		content string
		want    []string
	}{
		{"Kasap Ali\n\n  Çay Ocağı \n", []string{"Kasap Ali", "Çay Ocağı"}},
		{"Terzi\r\n  \r\nFırın\r\nTerzi", []string{"Terzi", "Fırın", "Terzi"}},
		{"", nil},
	} {
		if err := os.WriteFile(path, []byte(test.content), 0o644); err != nil {
			t.Fatal(err)
		}
		trial.Call(t, "%q yazan dosyayla readOrders", test.content)
		if got, err := readOrders(path); err != nil || !slices.Equal(got, test.want) {
			t.Errorf("%q yazan dosyayla readOrders = %q, %v; beklenen %q, <nil>", test.content, got, err, test.want)
		}
	}
}
