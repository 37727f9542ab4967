// Talim 8 (sına): En cılız hayalet.
//
// Avcı işe kolayından başlar. weakest(ghosts), gücü (power) en az olan
// hayaletin adresini verir; eşitlik varsa dilimde önce geleninkini. O adresten
// yapılan değişiklik dilimde de görünür. Dilim boşsa sonuç nil'dir.
//
// Kod verilen.go'da ve doğru; ama hayaletler geceleri klavyeye dadanıyor.
// TestWeakest'ı öyle doldur ki doğru kodda geçsin, bozuklarda kalsın.
package talim

import "testing"

func TestWeakest(t *testing.T) {
}
