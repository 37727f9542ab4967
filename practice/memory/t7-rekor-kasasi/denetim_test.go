package talim

import (
	"bytes"
	"embed"
	"encoding/json"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"example.com/gogiller/practice/internal/trial"
)

//go:embed *.go
var writtenSources embed.FS

func TestDenetim(t *testing.T) {
	defer trial.Guard(t)
	dir, outside := t.TempDir(), t.TempDir()
	path := filepath.Join(dir, "rekorlar.json")
	for _, name := range []string{"TMPDIR", "TMP"} {
		t.Setenv(name, filepath.Join(outside, "baska-disk")) // sistemin geçici klasörü işe yaramasın
	}
	save := func(call string, records []record, fails bool) {
		trial.Call(t, "%s", call)
		if err := saveRecords(path, records); fails && err == nil {
			t.Fatalf("%s = nil; bir hata bekleniyordu", call)
		} else if !fails && err != nil {
			t.Fatalf("%s = %v; beklenen nil. Yeni dosyayı path ile aynı klasörde mi hazırlıyorsun?", call, err)
		}
		entries, err := os.ReadDir(dir)
		if err != nil {
			t.Fatal(err)
		}
		for _, entry := range entries {
			if entry.Name() != filepath.Base(path) {
				t.Fatalf("%s, klasörde %s dosyasını bıraktı", call, entry.Name())
			}
		}
	}
	holds := func(want, complaint string) {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatalf("%s: dosya okunamıyor; beklenen %s", complaint, want)
		}
		var got, wanted []map[string]any
		if json.Unmarshal(data, &got) != nil || json.Unmarshal([]byte(want), &wanted) != nil || !reflect.DeepEqual(got, wanted) {
			t.Fatalf("%s\ndosyada:  %s\nbeklenen: %s", complaint, data, want)
		}
	}
	const first, second = `[{"ad":"Nazlı","saniye":41.5},{"ad":"Bot","saniye":12}]`, `[{"ad":"Efe","saniye":9}]`
	save("ilk kayıtta saveRecords", []record{{Name: "Nazlı", Seconds: 41.5}, {Name: "Bot", Seconds: 12}}, false)
	holds(first, "saveRecords, ilk kaydı doğru yazmadı")

	// Eski dosyaya ikinci bir ad veririz: içine yazılırsa oradan görünür. Her dosya sistemi buna izin vermez.
	before, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	old := filepath.Join(outside, "eski.json")
	linked := os.Link(path, old) == nil
	efe := []record{{Name: "Efe", Seconds: 9}}
	save("ikinci kayıtta saveRecords", efe, false)
	holds(second, "saveRecords, ikinci kaydı doğru yazmadı")
	if after, err := os.ReadFile(old); linked && (err != nil || !bytes.Equal(after, before)) {
		t.Fatal("saveRecords eski dosyanın içine yazdı; elektrik o an kesilse rekorlar giderdi")
	}

	save("Seconds sonsuzken (JSON'a çevrilemez) saveRecords", []record{{Name: "Uykucu", Seconds: math.Inf(1)}}, true)
	holds(second, "saveRecords hata verdi ama eski dosyayı da bozdu")

	if err := os.Remove(path); err != nil {
		t.Fatal(err)
	}
	if err := os.Mkdir(path, 0o755); err != nil {
		t.Fatal(err)
	}
	save("path'te bir klasör dururken (silinmemeli, yerine dosya da geçemez) saveRecords", efe, true)
	trial.Uses(t, writtenSources, ". Sync (", "Yeni dosya, eskisinin yerine geçerken henüz diske yazılmamış olabilir.")
}
