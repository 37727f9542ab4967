// Talim 1 (derlet): Çeyrek tartısı.
//
// Sarraf altınları sayıyor, tanesinin kaç gram olduğunu da biliyor; ama terazi
// derlenmiyor. İmzasına dokunmadan düzelt: weight toplam gramı döndürsün.
//
//	weight(3, 1.75) → 5.25
package talim

func weight(coins int, gramsEach float64) float64 {
	return coins * gramsEach
}
