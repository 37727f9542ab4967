package main

import (
	"image"
	"image/color"
	"image/gif"
	"io"
	"slices"
)

const todo = "Bu alıştırma seni bekliyor: alistirma.go dosyasına bak."

// Yanlış: Clone yalnızca dış dilimi kopyalıyor, satırlar f ile ortak.
func mirror(f Field) Field {
	result := slices.Clone(f)
	for _, row := range result {
		slices.Reverse(row)
	}
	return result
}

// Yanlış: yalnızca sıfırıncı nesle dönüşü arıyor.
func findCycle(f Field, limit int) (start, period int) {
	next := f
	for i := range limit {
		if next = next.Next(); slices.EqualFunc(next, f, slices.Equal) {
			return 0, i + 1
		}
	}
	return 0, 0
}

// Yanlış: Next'in sonucunu saklamıyor, bütün kareler aynı.
func saveGIF(out io.Writer, f Field, frames, scale int) error {
	width, height := f.Size()
	var film gif.GIF
	for range frames {
		frame := image.NewPaletted(image.Rect(0, 0, width*scale, height*scale), color.Palette{color.Black, color.White})
		for y := range height * scale {
			for x := range width * scale {
				frame.SetColorIndex(x, y, uint8(f.bit(x/scale, y/scale)))
			}
		}
		film.Image, film.Delay = append(film.Image, frame), append(film.Delay, 10)
		f.Next()
	}
	return gif.EncodeAll(out, &film)
}
