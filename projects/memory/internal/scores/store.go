// Package scores, bitmiş oyunları bir metin dosyasında saklar.
//
// Dosya hiçbir zaman baştan yazılmaz; her oyun, sonuna tek seferde bir satır ekler.
// Eklemeleri işletim sistemi sıraya koyar. Bu yüzden aynı anda biten iki oyun birbirini
// ezmez, yazarken ölen program eski kayıtları bozmaz, ortada kalacak bir kilit de olmaz.
package scores

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"syscall"
)

// TopCount, listede gösterilen puanların sayısıdır.
const TopCount = 5

const maxFileSize = 8 << 20 // yüz binden çok oyun

// Asıl dosyaya yazılamıyorsa yeni puanlar yanındaki ilk sağlam ek dosyaya gider.
// Liste hepsinin toplamıdır.
var suffixes = []string{"", ".ek1", ".ek2", ".ek3"}

// Table, en iyi puanlar ile onları okuyup yazarken çıkan sorunlardır.
type Table struct {
	Top      []Entry
	Problems []Problem
}

// Rank, kaydın listedeki sırasını 1'den sayarak verir; listede yoksa 0 döndürür.
func (t Table) Rank(e Entry) int {
	return 1 + slices.IndexFunc(t.Top, func(other Entry) bool { return compare(e, other) == 0 })
}

// Store, bir puan dosyasıdır. Aynı dosyayı birçok Store paylaşabilir,
// ama bir Store'u aynı anda tek bir goroutine kullanmalıdır.
type Store struct {
	path    string
	unsaved []Entry // yazılamayan kayıtlar; listede görünür, sonraki Add'de yine denenir
}

// NewStore, path dosyasını kullanır; path boşsa kullanıcının ayar klasöründeki dosyayı.
func NewStore(path string) *Store {
	if dir, err := os.UserConfigDir(); path == "" && err == nil {
		path = filepath.Join(dir, "gogiller", "hafiza-puanlar.txt")
	}
	return &Store{path: path}
}

// files, okunacak ve yazılacak dosyaları sırayla verir.
func (s *Store) files() ([]string, error) {
	if s.path == "" {
		return nil, errNoFolder
	}
	info, err := os.Stat(s.path)
	if err == nil && !info.Mode().IsRegular() {
		return nil, errNotFile
	}
	if err != nil && !missing(err) {
		return nil, err
	}
	var paths []string
	for _, suffix := range suffixes {
		paths = append(paths, s.path+suffix)
	}
	return paths, nil
}

// Load, en iyi puanları okur. Hata döndürmez: oyun, okunabilen ne varsa onunla sürer.
func (s *Store) Load() Table {
	var t Table
	paths, err := s.files()
	if err != nil {
		t.Problems = append(t.Problems, unreadable(s.path, err))
	}
	all := slices.Clone(s.unsaved)
	for _, path := range paths {
		data, err := readFile(path)
		c := parse(data)
		all = append(all, c.entries...)
		switch {
		case err != nil:
			t.Problems = append(t.Problems, unreadable(path, err))
		case c.newer:
			t.Problems = append(t.Problems, tooNew(path))
		case c.badLine > 0:
			t.Problems = append(t.Problems, damaged(path, c.badLine))
		}
	}
	slices.SortFunc(all, compare)
	// Yalnızca satır sonu yazılamayan kayıt bütündür, ama ek dosyaya bir daha yazılmıştır.
	all = slices.CompactFunc(all, func(a, b Entry) bool { return compare(a, b) == 0 })
	t.Top = all[:min(len(all), TopCount)]
	return t
}

// Add, kaydı saklar ve güncel listeyi döndürür.
func (s *Store) Add(e Entry) Table {
	var failed []Entry
	var problems []Problem
	for _, entry := range append(s.unsaved, e) {
		if err := s.save(entry); err != nil {
			failed = append(failed, entry)
			problems = append(problems, notSaved(s.path, entry, err))
		}
	}
	s.unsaved = failed
	t := s.Load()
	t.Problems = append(problems, t.Problems...)
	return t
}

// save, kaydı kabul eden ilk dosyaya ekler.
func (s *Store) save(e Entry) error {
	paths, err := s.files()
	for _, path := range paths {
		if err = appendTo(path, e); err == nil {
			break
		}
	}
	return err
}

// appendTo, baştan sona anlamadığı bir dosyaya dokunmaz: o dosya başkasının olabilir.
func appendTo(path string, e Entry) error {
	data, err := readFile(path)
	if err != nil {
		return err
	}
	if c := parse(data); c.newer || c.badLine > 0 {
		return errForeign
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	f, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o644)
	if err != nil {
		return err
	}
	_, err = f.Write(encodeLike(data, format(e)))
	if err == nil {
		_ = f.Sync() // elektrik kesintisine karşı; desteklemeyen diskte de kayıt yazılmıştır
	}
	return errors.Join(err, f.Close())
}

// readFile, henüz olmayan dosyayı boş sayar.
func readFile(path string) ([]byte, error) {
	info, err := os.Stat(path)
	switch {
	case missing(err):
		return nil, nil
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, errNotFile
	case info.Size() > maxFileSize:
		return nil, errTooBig
	}
	return os.ReadFile(path)
}

func missing(err error) bool {
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR)
}
