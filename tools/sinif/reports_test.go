package sinif

import (
	"archive/zip"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestFeedbackAndAlteredGame(t *testing.T) {
	const (
		ayse     = "Örnek Ayşe_11_assignsubmission_file/"
		can      = "Örnek Can_12_assignsubmission_file/"
		pageName = "geri-bildirim.html"
	)
	teacher := course(t, bagels).with(files{"odev.txt": "1\n"}).write(t, t.TempDir())
	home := course(t, bagels).write(t, t.TempDir())
	succeed(t, home, defter, "kopyala", "1", "oyunum")
	game := load(t, home, "oyunum")
	game["oyunum/rules.go"] = strings.Replace(game["oyunum/rules.go"], "slices.Sort(found)", "slices.Reverse(found) // <b>tersten", 1)
	game["oyunum/ters_test.go"] = `package main

import "testing"

func TestTersten(t *testing.T) {
	if got := clues("134", "123"); got != "Elma Armut" {
		t.Error(got)
	}
}
`
	answers := strings.Replace(solution(t, bagels), "return false", "return false // yalnızca ikinci öğrencide", 1)
	class := game.under(ayse).with(files{can + "alistirma.go": answers}).write(t, t.TempDir())

	out := t.TempDir()
	puanla(t, teacher, class, nil, "-html", filepath.Join(out, "rapor.html"), "-geri", filepath.Join(out, "geri"))
	changed := `"added">	slices.Reverse(found) // &lt;b&gt;tersten`
	contains(t, "sınıf raporu", text(t, out, "rapor.html"),
		changed, `"removed">	slices.Sort(found)`, "ters_test.go", "TestTersten geçti", "TestClues kaldı", "yalnızca ikinci öğrencide")

	pages := load(t, filepath.Join(out, "geri"), ".")
	if got := slices.Sorted(maps.Keys(pages)); !slices.Equal(got, []string{ayse + pageName, can + pageName}) {
		t.Fatalf("-geri şunları yazdı: %q; Moodle'ın klasörlerinde birer sayfa bekleniyordu", got)
	}
	contains(t, "Ayşe'nin sayfası", pages[ayse+pageName], "Örnek Ayşe", "0/3", changed, "TestTersten geçti")
	contains(t, "Can'ın sayfası", pages[can+pageName], "Örnek Can", "3/3", "yalnızca ikinci öğrencide")
	for folder, foreign := range map[string][]string{ayse: {"Örnek Can", "ikinci öğrencide", "<b>"}, can: {"Örnek Ayşe", "tersten"}} {
		for _, part := range foreign {
			if strings.Contains(pages[folder+pageName], part) {
				t.Errorf("%s sayfasında %q olmamalıydı", folder, part)
			}
		}
	}

	puanla(t, teacher, class, nil, "-geri", filepath.Join(out, "geri.zip"))
	archive, err := zip.OpenReader(filepath.Join(out, "geri.zip"))
	must(t, err)
	defer func() { must(t, archive.Close()) }()
	for _, folder := range []string{ayse, can} {
		page, err := fs.ReadFile(archive, folder+pageName)
		must(t, err)
		name, _, _ := strings.Cut(folder, "_")
		contains(t, "zip'teki sayfa", string(page), "<h1>"+name+"</h1>")
	}
}
