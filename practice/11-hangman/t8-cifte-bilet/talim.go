// Talim 8 (hatayı bul): Bir koltuk, iki bilet.
//
// Kasabalı oyunu izlemek için ağdan bilet alıyor. Tenha saatlerde her şey
// yolunda; gişe kalabalıklaşınca iki kişiye aynı koltuk çıkıyor, kavga kopuyor.
//
// Bilet makinesi verilen.go'da; belediyenin malı, ona dokunamazsın. booth'u
// düzelt: her istek yine makineden bir numara alsın, ama hiçbir numara iki
// kişiye gitmesin. Kimse de geri çevrilmesin.
package talim

import (
	"fmt"
	"net/http"
)

func booth(m *machine) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		seat := m.issue()
		fmt.Fprintf(w, "Koltuk %d", seat)
	}
}
