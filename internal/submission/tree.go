package submission

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"example.com/gogiller/internal/say"
)

// Tree, bir teslimdeki dosyalardır. Arşivler klasör gibi görünür:
// "Ayşe.zip/odev.rar/01-bagels/main.go".
type Tree struct {
	Problems []string // açılamayan ya da reddedilen parçalar
	Links    []string // izlenmeyen sembolik bağlar

	files  map[string]file
	opened []*os.File
	used   quota
	room   int64 // rar ile tar'lardan daha kaç bayt okunabilir
}

type file func() (io.ReadCloser, error)

func inMemory(data []byte) file {
	return func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(data)), nil }
}

// Open, teslimin dosyalarını listeler; içerikleri Read ile istendikçe okunur.
func Open(student Student) *Tree {
	t := &Tree{files: map[string]file{}, room: maxScanned}
	taken := map[string]int{}
	for _, p := range student.pieces() {
		// Ayrı yerlerden gelen aynı adlı parçalar birbirini örtmesin.
		if taken[p.name]++; taken[p.name] > 1 || t.files[p.name] != nil {
			top, _, _ := strings.Cut(p.name, "/")
			p.name = fmt.Sprintf("%d-%s%s", max(taken[p.name], 2), top, p.name[len(top):])
		}
		t.mount(p.node, p.name)
	}
	t.settleVersions()
	return t
}

// Close, açık arşivleri kapatır.
func (t *Tree) Close() {
	for _, f := range t.opened {
		_ = f.Close() // yalnızca okundu
	}
}

// Names, dosyaların yollarını sırayla verir.
func (t *Tree) Names() []string { return slices.Sorted(maps.Keys(t.files)) }

// ErrTooBig, bir dosyanın istenen sınırı aştığını söyler.
var ErrTooBig = errors.New("çok büyük")

// Read, en çok limit baytlık bir dosyayı okur.
func (t *Tree) Read(name string, limit int) ([]byte, error) {
	data, err := t.files[name].read(limit)
	if err != nil && !errors.Is(err, ErrTooBig) {
		return nil, fmt.Errorf("%s: %s", name, cause(name, err))
	}
	return data, err
}

func (open file) read(limit int) ([]byte, error) {
	r, err := open()
	if err != nil {
		return nil, err
	}
	data, err := io.ReadAll(io.LimitReader(r, int64(limit)+1))
	if len(data) > limit {
		err = ErrTooBig
	}
	return data, errors.Join(err, r.Close())
}

func (t *Tree) refuse(name, reason string) {
	if len(t.Problems) < 10 {
		t.Problems = append(t.Problems, say.Line(name+": "+reason))
	}
}

// mount, n'yi ve altındakileri name adıyla ekler.
func (t *Tree) mount(n *node, name string) {
	switch {
	case n.problem != "":
		t.refuse(name, n.problem)
	case n.path != "":
		t.walk(n.path, name)
	case !n.mode.IsDir():
		t.add(name, n.mode, 0, nil) // diske açılmayanlar: bağlar, aygıtlar
	default:
		for _, kid := range n.children() {
			if !skipped(kid.name) {
				t.mount(kid, name+"/"+kid.name)
			}
		}
	}
}

func (t *Tree) walk(top, topName string) {
	_ = filepath.WalkDir(top, func(full string, entry fs.DirEntry, err error) error {
		inner := decode(filepath.ToSlash(strings.TrimPrefix(full, top)))
		name := topName + inner
		switch {
		case err != nil:
			t.refuse(name, cause(name, err))
		case skipped(inner) && entry.IsDir():
			return fs.SkipDir
		case skipped(inner):
		case t.used.entries >= maxEntries:
			t.refuse(topName, fmt.Sprintf("%d dosya sınırı aşıldı", maxEntries))
			return fs.SkipAll
		default:
			t.used.entries++
			t.add(name, entry.Type(), 0, func() (io.ReadCloser, error) { return os.Open(full) })
		}
		return nil
	})
}

// add, bir dosyayı ekler; dosya bir arşivse içindekileri ekler. depth, kaç arşivin içinde olduğudur.
func (t *Tree) add(name string, mode fs.FileMode, depth int, open file) {
	switch {
	case mode&fs.ModeSymlink != 0:
		t.Links = append(t.Links, say.Line(name))
	case !mode.IsRegular():
	case archiveExt(name) == "":
		t.files[name] = open
		if path.Base(name) == typedText {
			t.addPasted(name)
		}
	case depth == maxNesting:
		t.refuse(name, cause(name, refusal(fmt.Sprintf("en çok %d arşiv iç içe olabilir", maxNesting))))
	default:
		entries, err := t.unpack(archiveExt(name), depth, open)
		if err != nil {
			t.refuse(name, cause(name, err))
		}
		for _, e := range entries {
			t.add(path.Join(name, e.name), e.mode, depth+1, e.open)
		}
	}
}

// unpack, arşivin ya bütün dosyalarını verir ya da hiçbirini.
func (t *Tree) unpack(ext string, depth int, open file) (entries []entry, err error) {
	data, err := t.load(open, depth)
	if err != nil {
		return nil, err
	}
	used := t.used
	err = scan(ext, data, &t.room, func(e entry) error {
		if err := used.admit(e); err != nil || skipped(e.name) || e.mode.IsDir() {
			return err
		}
		if e.stream {
			var content bytes.Buffer
			if err := used.copy(&content, e); err != nil {
				return err
			}
			e.open = inMemory(content.Bytes())
		}
		entries = append(entries, e)
		return nil
	})
	if err != nil {
		return nil, err
	}
	t.used = used
	return entries, nil
}

// load, diskteki arşivi yerinde okur; başka bir arşivin içindekini belleğe alır.
func (t *Tree) load(open file, depth int) (*io.SectionReader, error) {
	if depth > 0 {
		data, err := open.read(maxUnpackedMB << 20)
		return io.NewSectionReader(bytes.NewReader(data), 0, int64(len(data))), err
	}
	r, err := open()
	if err != nil {
		return nil, err
	}
	f := r.(*os.File)
	t.opened = append(t.opened, f)
	return whole(f)
}

func whole(f *os.File) (*io.SectionReader, error) {
	info, err := f.Stat()
	if err != nil {
		return nil, err
	}
	return io.NewSectionReader(f, 0, info.Size()), nil
}
