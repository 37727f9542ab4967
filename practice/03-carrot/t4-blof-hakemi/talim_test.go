// Talim 4 (sına): Blöf hakemi.
//
// verdict(claim, carrot), kutular açılınca oyuncuya bir lakap takar. claim
// oyuncunun "havuç bende" deyip demediği, carrot da havucun gerçekten onda olup
// olmadığıdır. Doğruyu söyleyen "dürüst" olur. Havucu yokken var diyen
// "blöfçü", varken yok diyen "sinsi"dir.
//
// verilen.go'daki hakem doğru, ama yedekleri rüşvet olarak havuç alıyor.
// TestVerdict'in içini doldur (en rahatı bir tablo): doğru hakemde geçsin,
// yedeklerde başarısız olsun.
package talim

import "testing"

func TestVerdict(t *testing.T) {
}
