// Talim 3 (derlet): Rötuş.
//
// Çırak tabelaya "börek" yerine "çörek" yazmış. Baştan boyamaya gerek yok:
// retouch, kelimenin i numaralı harfini letter yapıp sonucu döndürecek. Harfler
// sıfırdan sayılır; i hep kelimenin içindedir. Ama kod derlenmiyor. Düzelt:
//
//	retouch("çörek", 0, 'b') → "börek"
//	retouch("çilek", 2, 'ç') → "çiçek"
package talim

func retouch(word string, i int, letter rune) string {
	word[i] = letter
	return word
}
