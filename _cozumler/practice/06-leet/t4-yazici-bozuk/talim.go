package talim

import "strings"

func billText(table, minutes int) string {
	var paper strings.Builder
	// & ile paper'ın kendisini veriyoruz; kopyasına yazılan kaybolurdu.
	if err := printBill(&paper, table, minutes); err != nil {
		return "Hesap çıkmadı."
	}
	return paper.String()
}
