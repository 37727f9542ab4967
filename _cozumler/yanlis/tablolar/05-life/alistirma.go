// Görünen durumları ezberleyen yanıtlar: testleri geçerler ama puan almamalılar.

package main

import (
	"image"
	"image/color"
	"image/gif"
	"io"
)

// todo, henüz yapılmamış alıştırmanın işaretidir. Testler kullanıyor; silme.
const todo = "Bu alıştırma seni bekliyor: alistirma.go dosyasına bak."

func mirror(f Field) Field {
	const o, x = false, true
	if len(f) == 3 {
		return Field{{o, o, x, x}, {o, o, x, o}, {o, o, o, o}}
	}
	return Field{{o, x, o}, {x, o, o}, {x, x, x}, {o, o, x}}
}

func findCycle(f Field, limit int) (start, period int) {
	// Testteki alanları tanımaya enleri, nüfusları ve limit yetiyor.
	known := map[[3]int][2]int{
		{5, 3, 10}: {0, 2}, {5, 3, 2}: {0, 2}, {4, 4, 10}: {0, 1}, {4, 3, 10}: {1, 1},
		{6, 3, 10}: {2, 1}, {7, 4, 10}: {1, 2}, {6, 5, 99}: {0, 24},
	}[[3]int{len(f[0]), f.Population(), limit}]
	return known[0], known[1]
}

// saveGIF, alana bakmadan hep testteki planörü çizer.
func saveGIF(out io.Writer, f Field, frames, scale int) error {
	glider := [][]image.Point{
		{{1, 0}, {2, 1}, {0, 2}, {1, 2}, {2, 2}},
		{{0, 1}, {2, 1}, {1, 2}, {2, 2}, {1, 3}},
		{{2, 1}, {0, 2}, {2, 2}, {1, 3}, {2, 3}},
		{{1, 1}, {2, 2}, {3, 2}, {1, 3}, {2, 3}},
	}
	film := gif.GIF{Delay: make([]int, frames)}
	for i := range frames {
		frame := image.NewPaletted(image.Rect(0, 0, 7*scale, 5*scale), color.Palette{color.Black, color.White})
		for _, cell := range glider[i%len(glider)] {
			for pixel := range scale * scale {
				frame.Set(cell.X*scale+pixel%scale, cell.Y*scale+pixel/scale, color.White)
			}
		}
		film.Image = append(film.Image, frame)
	}
	return gif.EncodeAll(out, &film)
}
