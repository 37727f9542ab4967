package record

import (
	"os"
	"path/filepath"
	"testing"
)

func TestSave(t *testing.T) {
	path := filepath.Join(t.TempDir(), "oyun", "rekor.txt")
	for _, want := range []string{"868", "90"} {
		if err := Save(path, want); err != nil {
			t.Fatal(err)
		}
		if got, err := Load(path); err != nil || got != want {
			t.Errorf("Load = %q, %v; beklenen %q", got, err, want)
		}
	}
}

func TestLoadForgivesOnlyAMissingFile(t *testing.T) {
	dir := t.TempDir()
	if got, err := Load(filepath.Join(dir, "yok.txt")); err != nil || got != "" {
		t.Errorf("olmayan dosyada Load = %q, %v; boş yazı bekleniyordu", got, err)
	}
	if _, err := Load(dir); err == nil {
		t.Error("Load, bir klasörü okurken hata vermedi")
	}
}

func TestFailedSaveLeavesNoLitter(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "klasör")
	if err := os.Mkdir(path, 0o755); err != nil {
		t.Fatal(err)
	}
	if err := Save(path, "868"); err == nil {
		t.Error("Save, bir klasörün üstüne yazarken hata vermedi")
	}
	if left, err := os.ReadDir(dir); err != nil || len(left) != 1 {
		t.Errorf("geriye %v, %v kaldı; yalnızca klasör kalmalıydı", left, err)
	}
}
