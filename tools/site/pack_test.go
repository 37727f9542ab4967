package main

import (
	"compress/gzip"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func TestSweepKeepsOnlyThisEditionsPacks(t *testing.T) {
	s := &site{dir: t.TempDir()}
	if err := errors.Join(s.write("agir/oyun-eski.bin", nil), s.write("agir/dizin.json", nil)); err != nil {
		t.Fatal(err)
	}
	p, err := s.pack("agir", "oyun", []byte("yeni baskı"))
	if err := errors.Join(err, s.sweep("agir")); err != nil {
		t.Fatal(err)
	}
	got, _ := filepath.Glob(filepath.Join(s.dir, "agir", "*"))
	want := []string{filepath.Join(s.dir, "agir", "dizin.json"), filepath.Join(s.dir, p.Path)}
	if !slices.Equal(got, want) {
		t.Fatalf("kalan dosyalar %q; beklenen %q", got, want)
	}

	file, err := os.Open(want[1])
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = file.Close() }()
	unpacked, err := gzip.NewReader(file)
	if err != nil {
		t.Fatal(err)
	}
	if data, err := io.ReadAll(unpacked); string(data) != "yeni baskı" {
		t.Errorf("açılan dosya %q (%v); beklenen %q", data, err, "yeni baskı")
	}
	if other, _ := s.pack("agir", "oyun", []byte("başka baskı")); other.Path == p.Path {
		t.Errorf("iki ayrı içerik aynı adı aldı: %s", p.Path)
	}
}
