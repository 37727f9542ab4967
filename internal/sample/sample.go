// Package sample, defterin testleri için iki derslik küçük bir depo kurar.
package sample

import (
	"maps"
	"testing"

	"example.com/gogiller/internal/source"
)

// Start, örnek birinci dersin dokunulmamış alistirma.go dosyasıdır.
const Start = `package main

const todo = "bekliyor"

// Alıştırma 1 (ısınma): İki katı.
//
// double, n'nin iki katıdır.
//
//	double(2) → 4
func double(n int) int {
	panic(todo)
}

// Alıştırma 2: Sayaç.
func (c *counter) add() {
	panic(todo)
}
`

const tests = "package main\nfunc TestAlistirma1(t *testing.T) {}\nfunc TestAlistirma2(t *testing.T) {}\n"

// Repo, örnek depoyu, üstüne changes yazılmış olarak geçici bir klasöre kurar.
func Repo(t testing.TB, changes map[string]string) (root string) {
	t.Helper()
	texts := map[string]string{
		"lessons/01-bagels/go.mod":                              "module x/bir\n",
		"lessons/01-bagels/alistirma.go":                        Start,
		"lessons/01-bagels/testdata/baslangic/alistirma.go.txt": Start,
		"lessons/01-bagels/alistirma_test.go":                   tests,
		"lessons/01-bagels/ipuclari.md": "# İpuçları\n\n## 1\n\nKavramlar: `loop`, `slice`\n\n### İpucu 1\n\nDüşün.\n\n" +
			"### İpucu 2\n\nŞöyle\nyaz:\n\n```go\nif a {\n\tb()\n}\n```\n",
		"_cozumler/01-bagels/alistirma.go":  "package main\n",
		"lessons/05-life/go.mod":            "module x/bes\n",
		"lessons/05-life/alistirma_test.go": tests,
	}
	maps.Copy(texts, changes)
	files := source.Files{}
	for name, text := range texts {
		files[name] = []byte(text)
	}
	root = t.TempDir()
	if err := files.Write(root); err != nil {
		t.Fatal(err)
	}
	return root
}
