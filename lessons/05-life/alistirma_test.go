package main

import (
	"bytes"
	"fmt"
	"image"
	"image/gif"
	"io"
	"testing"
)

func TestAlistirma1(t *testing.T) {
	defer guard(t)
	tests := []struct{ field, want string }{
		{"OO.. .O.. ....", "..OO ..O. ...."},
		{".O. ..O OOO O..", ".O. O.. OOO ..O"},
	}
	for _, test := range tests {
		f := sketch(test.field)
		nowTrying(t, "mirror(%q)", test.field)
		if got := drawing(mirror(f)); got != test.want {
			t.Errorf("mirror(%q) = %q; beklenen %q", test.field, got, test.want)
		}
		if got := drawing(f); got != test.field {
			t.Errorf("mirror(%q), kendisine verilen alanı %q yaptı; satırlar paylaşılıyor olmasın?", test.field, got)
		}
	}
}

func TestAlistirma2(t *testing.T) {
	defer guard(t)
	const flat = "..... ..... .OOO. ..... ....."
	tests := []struct {
		field                string
		limit, start, period int
	}{
		{flat, 10, 0, 2},
		{flat, 2, 0, 2},
		{flat, 1, 0, 0},
		{".... .OO. .OO. ....", 10, 0, 1},
		{".... .OO. .O.. ....", 10, 1, 1},
		{"...... .O.... ..O... ...O.. ......", 10, 2, 1},         // iki nesilde söner
		{"O...... ....... ..OOO.. ....... .......", 10, 1, 2},    // yalnız hücre ölür, çakar kalır
		{".O.... ..O... OOO... ...... ...... ......", 99, 0, 24}, // planör alanı dolaşıp gelir
	}
	for _, test := range tests {
		f := sketch(test.field)
		nowTrying(t, "findCycle(%q, %d)", test.field, test.limit)
		if start, period := findCycle(f, test.limit); start != test.start || period != test.period {
			t.Errorf("findCycle(%q, %d) = %d, %d; beklenen %d, %d",
				test.field, test.limit, start, period, test.start, test.period)
		}
		if got := drawing(f); got != test.field {
			t.Errorf("findCycle(%q, %d), kendisine verilen alanı %q yaptı", test.field, test.limit, got)
		}
	}
}

func TestAlistirma3(t *testing.T) {
	defer guard(t)
	const start = ".O..... ..O.... OOO.... ....... ......."
	for _, test := range []struct{ frames, scale int }{{1, 1}, {4, 3}} {
		var file bytes.Buffer
		nowTrying(t, "saveGIF(out, %q, %d, %d)", start, test.frames, test.scale)
		if err := saveGIF(&file, sketch(start), test.frames, test.scale); err != nil {
			t.Fatalf("saveGIF hata verdi: %v", err)
		}
		film, err := gif.DecodeAll(&file)
		if err != nil {
			t.Fatalf("saveGIF'in yazdığı, GIF olarak açılamadı: %v", err)
		}
		if len(film.Image) != test.frames {
			t.Fatalf("GIF'te %d kare var; beklenen %d", len(film.Image), test.frames)
		}
		for i, frame := range film.Image {
			checkFrame(t, i, frame, sketch(start).After(i), test.scale)
		}
	}
	reader, closed := io.Pipe()
	reader.CloseWithError(io.ErrClosedPipe)
	nowTrying(t, "saveGIF(yazılamayan bir out, %q, 1, 1)", start)
	if saveGIF(closed, sketch(start), 1, 1) == nil {
		t.Error("out'a yazılamadığı hâlde saveGIF hata döndürmedi")
	}
}

// checkFrame, karenin her pikselini ait olduğu hücreyle karşılaştırır.
func checkFrame(t *testing.T, number int, frame image.Image, f Field, scale int) {
	width, height := f.Size()
	if got, want := frame.Bounds(), image.Rect(0, 0, width*scale, height*scale); got != want {
		t.Fatalf("%d. neslin karesi %v; beklenen %v", number, got, want)
	}
	for y := range height * scale {
		for x := range width * scale {
			want, name := uint32(0), "siyah"
			if f[y/scale][x/scale] {
				want, name = 0xffff, "beyaz"
			}
			if r, g, b, _ := frame.At(x, y).RGBA(); r != want || g != want || b != want {
				t.Fatalf("%d. neslin karesinde (%d, %d) pikseli %s olmalıydı", number, x, y, name)
			}
		}
	}
}

// guard, dokunulmamış alıştırmayı atlar; kod çökerse yalnızca bu testi başarısız sayar.
func guard(t *testing.T) {
	switch r := recover(); r {
	case nil:
	case todo:
		t.Skip(todo)
	default:
		failOnCrash(t, fmt.Sprint(r))
	}
}
