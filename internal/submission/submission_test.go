package submission

import (
	"archive/zip"
	"bytes"
	"slices"
	"strings"
	"testing"
)

func TestDecode(t *testing.T) {
	for name, raw := range map[string]string{
		"UTF-8":        "çğıöşüÇĞİÖŞÜ",
		"NFD":          "c\u0327g\u0306ıo\u0308s\u0327u\u0308C\u0327G\u0306I\u0307O\u0308S\u0327U\u0308",
		"CP857":        "\x87\xa7\x8d\x94\x9f\x81\x80\xa6\x98\x99\x9e\x9a",
		"Windows-1254": "\xe7\xf0\xfd\xf6\xfe\xfc\xc7\xd0\xdd\xd6\xde\xdc",
	} {
		if got, want := decode(raw), "çğıöşüÇĞİÖŞÜ"; got != want {
			t.Errorf("%s: decode = %q; beklenen %q", name, got, want)
		}
	}
}

// pack, tek dosyalı bir zip yapar. Başlık olduğu gibi yazılır; yalan da söyleyebilir.
func pack(t testing.TB, header zip.FileHeader, content []byte) []byte {
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	create := w.CreateHeader
	if header.UncompressedSize64 > 0 {
		create, header.CompressedSize64 = w.CreateRaw, uint64(len(content))
	}
	entry, err := create(&header)
	if err == nil {
		_, err = entry.Write(content)
	}
	if err != nil || w.Close() != nil {
		t.Fatal("zip yazılamadı:", err)
	}
	return out.Bytes()
}

func unpack(data []byte) *Tree {
	tree := &Tree{files: map[string]file{}}
	tree.add("a.zip", 0, 1, inMemory(data))
	return tree
}

func TestZipRefused(t *testing.T) {
	nested := pack(t, zip.FileHeader{Name: "a.go"}, nil)
	for range maxNesting {
		nested = pack(t, zip.FileHeader{Name: "a.zip"}, nested)
	}
	for _, test := range []struct {
		data []byte
		want string
	}{
		{nil, "zip bozuk"},
		{pack(t, zip.FileHeader{Name: `a\..\..\b.go`}, nil), "dışına çıkıyor"},
		{pack(t, zip.FileHeader{Name: "/b.go"}, nil), "dışına çıkıyor"},
		{pack(t, zip.FileHeader{Name: `C:\b.go`}, nil), "dışına çıkıyor"},
		{pack(t, zip.FileHeader{Name: "a.go", Flags: 1}, nil), "parola"},
		{pack(t, zip.FileHeader{Name: "a.go", UncompressedSize64: 1<<64 - 1}, nil), "200 MB"},
		{nested, "iç içe"},
	} {
		if tree := unpack(test.data); len(tree.Names()) > 0 || !strings.Contains(strings.Join(tree.Problems, ""), test.want) {
			t.Errorf("dosyalar %q, sorunlar %q; yalnızca %q bekleniyordu", tree.Names(), tree.Problems, test.want)
		}
	}
}

func TestZipThatLiesAboutSize(t *testing.T) {
	tree := unpack(pack(t, zip.FileHeader{Name: `./ders\a..b.go`, UncompressedSize64: 1}, []byte("bir bayttan uzun")))
	if want := []string{"a.zip/ders/a..b.go"}; !slices.Equal(tree.Names(), want) {
		t.Fatalf("dosyalar %q; beklenen %q", tree.Names(), want)
	}
	if _, err := tree.Read(tree.Names()[0], 100); err == nil || !strings.Contains(err.Error(), "zip bozuk") {
		t.Errorf("Read hatası %v; beklenen: zip bozuk", err)
	}
}

func FuzzZip(f *testing.F) {
	f.Add(pack(f, zip.FileHeader{Name: "ders/a.go", Method: zip.Deflate}, []byte("package main")))
	f.Fuzz(func(t *testing.T, data []byte) {
		tree := unpack(data)
		for _, name := range tree.Names() {
			if !strings.HasPrefix(name+"/", "a.zip/") {
				t.Errorf("%q, zip'in dışında", name)
			}
			_, _ = tree.Read(name, 1<<10) // hata verebilir ama çökmemeli
		}
	})
}
