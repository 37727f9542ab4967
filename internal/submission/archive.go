package submission

import (
	"archive/tar"
	"archive/zip"
	"bufio"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"regexp"
	"strings"

	"github.com/nwaples/rardecode/v2"

	"example.com/gogiller/internal/say"
)

// Bir öğrencinin teslimine konan sınırlar.
const (
	maxUnpackedMB = 200 // bütün arşivlerinin açılmış boyu
	maxEntries    = 50_000
	maxNesting    = 3 // arşiv içinde arşiv
	// rar ile tar sırayla okunur; .git gibi bakılmayan yerleri geçmek de zaman alır.
	maxScanned = 2 << 30
)

// refusal, sağlam bir arşivin neden açılmadığıdır.
type refusal string

func (r refusal) Error() string { return string(r) }

const (
	errLocked      refusal = "parolayla korunuyor"
	errUnsupported refusal = ".7z desteklenmiyor; zip, rar ya da tar.gz olmalı"
	errEndless     refusal = "açılınca gigabaytlar tutuyor"
)

// archiveExt, name bir arşivse uzantısını küçük harfle verir. 7z'yi açamayız;
// sahibi listeden düşmesin diye tanırız.
func archiveExt(name string) string {
	return extension(name, ".zip", ".rar", ".7z", ".tar.gz", ".tgz", ".tar")
}

// cause, name'in neden okunamadığını Türkçe söyler.
func cause(name string, err error) string {
	kind := "zip" // başka arşivlerden çıkan dosyalar bellektedir; sonradan bozuk çıkmazlar
	if ext := archiveExt(name); ext != "" {
		kind = ext[1:]
	}
	if _, onDisk := errors.AsType[*fs.PathError](err); onDisk {
		return "okunamadı, " + say.Cause(err)
	}
	if errors.Is(err, rardecode.ErrArchiveEncrypted) || errors.Is(err, rardecode.ErrArchivedFileEncrypted) {
		err = errLocked
	}
	if reason, refused := errors.AsType[refusal](err); refused {
		return kind + " reddedildi: " + string(reason)
	}
	if errors.Is(err, zip.ErrAlgorithm) || errors.Is(err, rardecode.ErrDictionaryTooLarge) {
		return kind + ", desteklenmeyen bir yöntemle sıkıştırılmış"
	}
	return kind + " bozuk"
}

// entry, arşivdeki bir dosya ya da klasördür.
type entry struct {
	name   string
	mode   fs.FileMode
	size   int64 // başlıkta yazan
	locked bool
	open   file
	stream bool // yalnızca sırası gelmişken okunabilir
}

var escapes = regexp.MustCompile(`^/|^[A-Za-z]:|(^|/)\.\.(/|$)`)

// quota, bir öğrencinin sınırlarından harcadığıdır.
type quota struct{ entries, bytes int64 }

// admit, e'yi hesaba yazar; kabul edilemiyorsa nedenini söyler.
func (q *quota) admit(e entry) error {
	switch {
	case escapes.MatchString(e.name):
		return refusal(fmt.Sprintf("%.80q kendi klasörünün dışına çıkıyor", e.name))
	case skipped(e.name):
		return nil
	case e.locked:
		return errLocked
	}
	if q.entries++; q.entries > maxEntries {
		return refusal(fmt.Sprintf("%d dosya sınırını aşıyor", maxEntries))
	}
	return q.spend(e.size)
}

func (q *quota) spend(size int64) error {
	if q.bytes += min(size, 1<<40); q.bytes > maxUnpackedMB<<20 {
		return refusal(fmt.Sprintf("açılınca %d MB sınırını aşıyor", maxUnpackedMB))
	}
	return nil
}

// copy, kabul edilmiş bir dosyayı w'ye açar; başlıktaki boy yerine gerçekten çıkan baytları sayar.
func (q *quota) copy(w io.Writer, e entry) error {
	r, err := e.open()
	if err != nil {
		return err
	}
	q.bytes -= e.size
	n, err := io.Copy(w, io.LimitReader(r, maxUnpackedMB<<20-q.bytes+1))
	return errors.Join(q.spend(n), err, r.Close())
}

// scan, arşivdekileri sırayla visit'e verir. room, rar ile tar'dan daha kaç bayt okunabileceğidir.
func scan(ext string, data *io.SectionReader, room *int64, visit func(entry) error) error {
	tidy := func(e entry) error {
		e.name = strings.ReplaceAll(decode(e.name), `\`, "/") // eski PowerShell ters bölü yazar
		if strings.HasSuffix(e.name, "/") {
			e.mode = fs.ModeDir
		}
		return visit(e)
	}
	if ext == ".zip" {
		return scanZip(data, tidy)
	}
	r, next, err := openStream(ext, data)
	if err != nil {
		return err
	}
	for {
		e, err := next()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		content := &io.LimitedReader{R: r, N: *room - 512} // boş dosyaların da bir bedeli olsun
		e.stream, e.open = true, func() (io.ReadCloser, error) { return io.NopCloser(content), nil }
		if err = tidy(e); err == nil && !e.locked {
			_, err = io.Copy(io.Discard, content)
		}
		if *room = content.N; *room <= 0 {
			return errEndless
		} else if err != nil {
			return err
		}
	}
}

// scanZip için başlıktaki boya güvenebiliriz: archive/zip, yazandan fazlası çıkan dosyayı bozuk sayar.
func scanZip(data *io.SectionReader, visit func(entry) error) error {
	archive, err := zip.NewReader(data, data.Size())
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return err
	}
	for _, f := range archive.File {
		e := entry{name: f.Name, mode: f.Mode(), size: int64(min(f.UncompressedSize64, 1<<40)), locked: f.Flags&1 != 0, open: f.Open}
		if err := visit(e); err != nil {
			return err
		}
	}
	return nil
}

// openStream, bir rar'ı ya da tar'ı açar. next sıradaki dosyaya geçer; içeriği r'den okunur.
func openStream(ext string, data *io.SectionReader) (r io.Reader, next func() (entry, error), err error) {
	if ext == ".7z" {
		return nil, nil, errUnsupported
	}
	if ext == ".rar" {
		archive, err := rardecode.NewReader(data, rardecode.MaxDictionarySize(256<<20))
		return archive, func() (entry, error) {
			h, err := archive.Next()
			if err != nil {
				return entry{}, err
			}
			e := entry{name: h.Name, mode: h.Mode(), size: min(max(h.UnPackedSize, 0), 1<<40), locked: h.Encrypted}
			if h.LinkType != rardecode.LinkTypeNone {
				e.mode = fs.ModeSymlink
			}
			return e, nil
		}, err
	}
	// Tarayıcılar .tar.gz'yi indirirken açabilir; uzantıya değil ilk baytlara bakarız.
	buffered := bufio.NewReader(data)
	r = buffered
	if magic, _ := buffered.Peek(2); bytes.Equal(magic, []byte{0x1F, 0x8B}) {
		if r, err = gzip.NewReader(buffered); err != nil {
			return nil, nil, err
		}
	}
	archive := tar.NewReader(r)
	return archive, func() (entry, error) {
		h, err := archive.Next()
		if err != nil && !errors.Is(err, tar.ErrInsecurePath) {
			return entry{}, err
		}
		e := entry{name: h.Name, mode: h.FileInfo().Mode(), size: min(h.Size, 1<<40)}
		switch h.Typeflag {
		case tar.TypeLink:
			e.mode = fs.ModeSymlink
		case tar.TypeXGlobalHeader: // git archive'in notu; dosya değil
			e.name, e.mode = ".", fs.ModeDir
		}
		return e, nil
	}, nil
}
