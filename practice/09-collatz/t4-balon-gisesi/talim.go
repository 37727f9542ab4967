// Talim 4 (hatayı bul): Üç kişilik sepete sekiz bilet.
//
// Gişe booth{seats: 3} diye açılıyor; her yolcu sell'i kendi goroutine'inden
// çağırıyor. Bu sabah sekizi de bilet aldı, üstelik biletler yazıcıda
// birbirine girdi. Düzelt: koltuk kadar bilet satılsın, kalanlar false alsın;
// satılan her bilet basılsın ama printTicket aynı anda tek yolcuya çalışsın.
package talim

import "sync"

type booth struct {
	seats int
}

func (b *booth) sell(passenger string) bool {
	var mu sync.Mutex
	mu.Lock()
	defer mu.Unlock()
	if b.seats == 0 {
		return false
	}
	printTicket(passenger)
	b.seats--
	return true
}
