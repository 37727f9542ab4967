package denetim

import (
	"os"
	"path"
	"path/filepath"
	"strings"
	"testing"
)

// observer, her üreteci yirmi tohumla çalıştırır ve gördüklerini yazar.
const observer = `package main

import (
	stdfmt "fmt"
	stdrand "math/rand/v2"
	"testing"
)

func TestGozlem(t *testing.T) {
	for n, generate := range []func(*stdrand.Rand, func(string, func() string)){defterGenerate1, defterGenerate2, defterGenerate3} {
		for seed := range uint64(20) {
			generate(stdrand.New(stdrand.NewPCG(seed, 0)), func(call string, observe func() string) {
				defer func() {
					if r := recover(); r != nil {
						stdfmt.Printf("\n@%d %d %q ÇÖKTÜ %v\n", n+1, seed, call, r)
					}
				}()
				stdfmt.Printf("\n@%d %d %q %q\n", n+1, seed, call, observe())
			})
		}
	}
}
`

// Başka türlü yazılmış doğru yanıt, her tohumda çözümümüzle aynı sonuçları verir. Görünen durumları
// bir tablodan döndüren yanıt testleri geçer ama her tohumda yakalanır.
func TestGenerators(t *testing.T) {
	eachModule(t, func(t *testing.T, module string) {
		name, dir := path.Base(module), t.TempDir()
		must(t, os.CopyFS(dir, os.DirFS(filepath.Join(root, module))))
		write(t, filepath.Join(dir, "uretec_test.go"), read(t, root, "_cozumler/uretecler", name, "uretec_test.go"))
		write(t, filepath.Join(dir, "gozlem_test.go"), observer)
		observe := func(answer string) map[string][]string {
			write(t, filepath.Join(dir, "alistirma.go"), read(t, root, "_cozumler", answer, name, "alistirma.go"))
			output := run(t, dir, "GOWORK=off", "go", "test", "-v", "-ldflags=-s -w", "-run", "Alistirma|Gozlem", ".")
			if passed := strings.Count(output, "\n--- PASS: TestAlistirma"); passed != 3 {
				t.Errorf("%q yanıtı görünen testlerin %d tanesini geçti; üçünü de geçmeliydi", answer, passed)
			}
			seen := map[string][]string{}
			for line := range strings.Lines(output) {
				if fields := strings.SplitN(line, " ", 3); strings.HasPrefix(line, "@") {
					seen[fields[0]+" "+fields[1]] = append(seen[fields[0]+" "+fields[1]], fields[2])
				}
			}
			return seen
		}
		want, other, table := observe(""), observe("ikinci/alistirmalar"), observe("yanlis/tablolar")
		if len(want) != 3*20 {
			t.Fatalf("%d alıştırma ve tohum çifti girdi üretti; beklenen 60", len(want))
		}
		for key, lines := range want {
			all := strings.Join(lines, "")
			if strings.Contains(all, "ÇÖKTÜ") || len(all) > 200<<10 {
				t.Fatalf("%s: çözümümüz çöktü ya da çıktı çok uzun (%d bayt):\n%.2000s", key, len(all), all)
			}
			for i, line := range lines {
				if i >= len(other[key]) || other[key][i] != line {
					t.Fatalf("%s: doğru bir yanıt puan alamazdı.\nçözüm: %söteki: %v", key, line, other[key][min(i, len(other[key])):min(i+1, len(other[key]))])
				}
			}
			if all == strings.Join(table[key], "") {
				t.Fatalf("%s: tablodan okuyan yanıt yakalanmadı", key)
			}
		}
	})
}
