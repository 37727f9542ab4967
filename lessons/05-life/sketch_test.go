package main

import "strings"

// sketch, ".O. ..O OOO" gibi bir çizimden alan kurar; satırları boşluk ayırır.
func sketch(drawing string) Field {
	rows := strings.Fields(drawing)
	f := newField(len(rows[0]), len(rows))
	for y, row := range rows {
		for x, cell := range row {
			f[y][x] = cell == 'O'
		}
	}
	return f
}

// drawing, sketch'in tersini yapar.
func drawing(f Field) string {
	var out strings.Builder
	printField(&out, f)
	return strings.Join(strings.Fields(out.String()), " ")
}
