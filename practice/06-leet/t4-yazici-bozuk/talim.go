// Talim 4 (derlet): Yazıcı bozuk.
//
// verilen.go'daki printBill, hesabı yazıcıya basıyor. Yazıcı yine kâğıt yuttu;
// billText aynı hesabı bir yazı olarak döndürecek ama derlenmiyor. Düzelt;
// hesabı yine printBill yazsın.
package talim

import "strings"

func billText(table, minutes int) string {
	var paper strings.Builder
	if err := printBill(paper, table, minutes); err != nil {
		return "Hesap çıkmadı."
	}
	return paper.String()
}
