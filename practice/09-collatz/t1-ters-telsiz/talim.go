// Talim 1 (derlet): Ters takılan telsiz.
//
// Kaptan kalkıştan önce geri sayacak ama telsizi çalışmıyor. Derlenmesini
// sağla: countdown, from'dan 1'e kadar sayıları radio kanalına göndersin.
// Telsizden yalnızca gönderebilsin, dinleyemesin.
package talim

func countdown(from int, radio <-chan int) {
	for n := from; n > 0; n-- {
		radio <- n
	}
}
