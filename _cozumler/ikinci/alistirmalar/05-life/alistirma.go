// Başka yoldan giden doğru yanıtlar: üretilen girdilerde de puan almalılar.

package main

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/color/palette"
	imagedraw "image/draw"
	"image/gif"
	"io"
	"slices"
)

// todo, henüz yapılmamış alıştırmanın işaretidir. Testler kullanıyor; silme.
const todo = "Bu alıştırma seni bekliyor: alistirma.go dosyasına bak."

func mirror(f Field) (mirrored Field) {
	for _, row := range f {
		row = slices.Clone(row)
		slices.Reverse(row)
		mirrored = append(mirrored, row)
	}
	return mirrored
}

func findCycle(f Field, limit int) (start, period int) {
	born := map[string]int{}
	for ; len(born) <= limit; f = f.Next() {
		state := fmt.Sprint(f)
		if first, seen := born[state]; seen {
			return first, len(born) - first
		}
		born[state] = len(born)
	}
	return 0, 0
}

// saveGIF, hazır bir paletle hücre hücre boyar ve filmi tek seferde yazar.
func saveGIF(out io.Writer, f Field, frames, scale int) error {
	film := gif.GIF{Delay: make([]int, frames), LoopCount: -1}
	paint := map[bool]image.Image{true: image.NewUniform(color.White), false: image.NewUniform(color.Black)}
	for ; len(film.Image) < frames; f = f.Next() {
		frame := image.NewPaletted(image.Rect(0, 0, len(f[0])*scale, len(f)*scale), palette.WebSafe)
		for y, row := range f {
			for x, alive := range row {
				imagedraw.Draw(frame, image.Rect(x*scale, y*scale, (x+1)*scale, (y+1)*scale), paint[alive], image.Point{}, imagedraw.Src)
			}
		}
		film.Image = append(film.Image, frame)
	}
	var file bytes.Buffer
	if err := gif.EncodeAll(&file, &film); err != nil {
		return err
	}
	if _, err := file.WriteTo(out); err != nil {
		return fmt.Errorf("film yazılamadı: %w", err)
	}
	return nil
}
