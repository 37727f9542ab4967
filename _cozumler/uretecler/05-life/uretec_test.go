// 5. dersin girdi üreteçleri; biçimlerini docs/mimari.md anlatır.

package main

import (
	stdbytes "bytes"
	stdfmt "fmt"
	stdimage "image"
	stdgif "image/gif"
	stdio "io"
	stdrand "math/rand/v2"
	stdstrings "strings"
)

func defterGenerate1(rng *stdrand.Rand, try func(call string, observe func() string)) {
	for range 150 {
		field := defterField(rng, 1+rng.IntN(6), 1+rng.IntN(5))
		try(stdfmt.Sprintf("mirror(%q)", field), func() string {
			f := sketch(field)
			mirrored := mirror(f)
			result := stdfmt.Sprintf("%q", drawing(mirrored))
			if drawing(f) != field {
				return result + "; verilen alan değişti"
			}
			for _, row := range mirrored {
				for x := range row {
					row[x] = true
				}
			}
			if drawing(f) != field {
				return result + "; sonuç yeni bir alan değil, satırlarını f ile paylaşıyor"
			}
			return result
		})
	}
}

func defterGenerate2(rng *stdrand.Rand, try func(call string, observe func() string)) {
	for range 200 {
		// Küçük alanların çoğu birkaç nesilde durulur; küçük bir limit sık sık tam sınıra denk gelir.
		field, limit := defterField(rng, 3+rng.IntN(4), 3+rng.IntN(4)), rng.IntN([]int{6, 6, 12, 60}[rng.IntN(4)])
		try(stdfmt.Sprintf("findCycle(%q, %d)", field, limit), func() string {
			f := sketch(field)
			result := stdfmt.Sprint(findCycle(f, limit))
			if drawing(f) != field {
				result += "; verilen alan değişti"
			}
			return result
		})
	}
}

func defterGenerate3(rng *stdrand.Rand, try func(call string, observe func() string)) {
	for range 40 {
		field, frames, scale := defterField(rng, 3+rng.IntN(4), 3+rng.IntN(3)), 1+rng.IntN(5), 1+rng.IntN(4)
		if rng.IntN(5) == 0 {
			room := rng.IntN(20) // en küçük GIF bile bundan uzundur
			try(stdfmt.Sprintf("saveGIF(%d bayttan sonra yazılamayan bir out, %q, %d, %d)", room, field, frames, scale), func() string {
				if saveGIF(&defterDisk{room}, sketch(field), frames, scale) != nil {
					return "hata"
				}
				return "nil"
			})
			continue
		}
		try(stdfmt.Sprintf("saveGIF(out, %q, %d, %d)", field, frames, scale), func() string {
			var file stdbytes.Buffer
			if saveGIF(&file, sketch(field), frames, scale) != nil {
				return "hata"
			}
			film, err := stdgif.DecodeAll(&file)
			if err != nil {
				return "GIF olarak açılamayan bir dosya"
			}
			var seen []string
			for _, frame := range film.Image {
				seen = append(seen, stdfmt.Sprintf("%v %q", frame.Bounds(), defterCells(frame, scale)))
			}
			return stdstrings.Join(seen, ", ")
		})
	}
}

// defterField, sketch'in okuyacağı rastgele bir çizimdir.
func defterField(rng *stdrand.Rand, width, height int) string {
	rows := make([]string, height)
	for y := range rows {
		for range width {
			rows[y] += string("O.."[rng.IntN(3)])
		}
	}
	return stdstrings.Join(rows, " ")
}

// defterCells, kareyi çizime döker: bembeyaz hücre "O", simsiyah hücre ".", gerisi "?" olur.
func defterCells(frame stdimage.Image, scale int) string {
	rows := make([]string, frame.Bounds().Dy()/scale)
	for y := range rows {
		for x := range frame.Bounds().Dx() / scale {
			light := 0
			for i := range scale * scale {
				r, g, b, _ := frame.At(x*scale+i%scale, y*scale+i/scale).RGBA()
				light += int(r + g + b)
			}
			switch light {
			case 0:
				rows[y] += "."
			case 3 * 0xffff * scale * scale:
				rows[y] += "O"
			default:
				rows[y] += "?"
			}
		}
	}
	return stdstrings.Join(rows, " ")
}

// defterDisk, room bayt yazılınca dolar.
type defterDisk struct{ room int }

func (d *defterDisk) Write(p []byte) (int, error) {
	if n := d.room; len(p) > n {
		d.room = 0
		return n, stdio.ErrShortWrite
	}
	d.room -= len(p)
	return len(p), nil
}
