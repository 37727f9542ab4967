// Talim 3 (hatayı bul): Bitmeyen kontör.
//
// Kafeden kısa mesaj atılıyor; her karakter bir kontör. prepaid'in ürettiği
// çevirmen ilk credits karakteri geçirecek, sonrakileri yutacaktı. Ama 3 kontör
// alan müşteri roman yazıyor. Düzelt. Her müşterinin kontörü kendine.
//
//	prepaid(3) ile "selam" → "sel"
package talim

type translator func(r rune) string

func prepaid(credits int) translator {
	return func(r rune) string {
		used := 0
		if used >= credits {
			return ""
		}
		used++
		return string(r)
	}
}
