package clone

import (
	"bytes"
	"errors"
	"fmt"
	"go/version"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/mod/modfile"

	"example.com/gogiller/internal/say"
	"example.com/gogiller/internal/source"
)

// bookGo, kitabın istediği Go sürümüdür.
const bookGo = "1.26.0"

// mended, okunur hâle getirilmiş bir go.mod ya da go.work'tür.
type mended[File any] struct {
	text  []byte
	file  *File
	notes []string // nelerin düzeltildiği
}

// mendModule, bir go.mod'u mend ile okur; modülün bir adı da olmalıdır.
func mendModule(name string, data []byte) (mended[modfile.File], error) {
	mod, err := mend(name, data, modfile.Parse, func(file *modfile.File) *modfile.Go { return file.Go })
	if err == nil && mod.file.Module == nil {
		err = fmt.Errorf("%s: module satırı yok; başına şöyle bir satır ekle: module example.com/benim", say.Line(name))
	}
	return mod, err
}

// mend, dosyanın kodlamasını, go satırını ve boşluklu bir modül adını düzeltir. Başka
// bir satır bozuksa tahmin yürütmez, o satırı hata olarak verir.
func mend[File any](name string, data []byte, parse func(string, []byte, modfile.VersionFixer) (*File, error),
	goLine func(*File) *modfile.Go) (m mended[File], err error) {
	if m.text = source.Decode(data); !bytes.Equal(m.text, data) {
		m.notes = append(m.notes, "Go'nun okuyamadığı bir biçimde kaydedilmişti; BOM'suz UTF-8'e çevrildi")
	}
	lines := strings.SplitAfter(string(m.text), "\n")
	statement := func(n int) string {
		text, _, _ := strings.Cut(lines[n-1], "//")
		return strings.TrimSpace(text)
	}
	rewritten := map[int]bool{}
	for {
		var n int
		var better, why string
		m.file, err = parse(name, m.text, nil)
		if bad, found := firstError(err, len(lines)); found {
			n, why = bad.Pos.Line, "okunamıyordu"
			if better = guess(statement(n)); better == "" || rewritten[n] {
				return m, fmt.Errorf("%s, %d. satır okunamıyor: %q (%s)", say.Line(name), n,
					say.Clip(statement(n), 80), say.Clip(say.Line(bad.Err.Error()), 120))
			}
		} else if err != nil {
			return m, err
		} else if wanted := goLine(m.file); wanted != nil && tooNew(wanted.Version) && !rewritten[wanted.Syntax.Start.Line] {
			n, better, why = wanted.Syntax.Start.Line, "go "+bookGo, "kurulu Go'dan daha yenisini istiyordu"
		} else {
			return m, nil
		}
		m.notes = append(m.notes, fmt.Sprintf("`%s` %s; `%s` yapıldı", say.Clip(statement(n), 60), why, better))
		lines[n-1], rewritten[n] = strings.Replace(lines[n-1], statement(n), better, 1), true
		m.text = []byte(strings.Join(lines, ""))
	}
}

// guess, okunamayan bir satırın yerine yazılacak olandır; belli değilse boştur.
func guess(line string) string {
	if lower := strings.ToLower(line); strings.HasPrefix(lower, "go1.") || slices.Index(strings.Fields(lower), "go") == 0 {
		return "go " + bookGo
	}
	if name := modfile.ModulePath([]byte(line)); name != "" {
		return "module " + strconv.Quote(name)
	}
	return ""
}

// firstError, err'in gösterdiği ilk satırdır; dosyada o kadar satır olmalıdır.
func firstError(err error, lines int) (first modfile.Error, found bool) {
	list, _ := errors.AsType[modfile.ErrorList](err)
	if len(list) == 0 {
		return first, false
	}
	return list[0], 1 <= list[0].Pos.Line && list[0].Pos.Line <= lines
}

// tooNew, "1.27" gibi bir sürümün, defteri az önce derleyen Go'dan yeni olduğunu söyler.
func tooNew(wanted string) bool {
	installed, _, _ := strings.Cut(runtime.Version(), " ")
	return version.IsValid(installed) && version.Compare("go"+wanted, installed) > 0
}
