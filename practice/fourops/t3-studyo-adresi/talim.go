// Talim 3 (derlet): Stüdyonun adresi.
//
// square, bir sayıyı kendisiyle çarpan adımı kuracak: 7 için "7 x 7 = 49".
// Gereken paket hemen yanı başında, verilen klasöründe duruyor ama Go onu
// bulamıyor. Yalnızca bu dosyayı değiştirerek derlenmesini sağla; square'in
// imzası aynı kalsın. Bütün talimler tek bir modüldür; go.mod dosyası
// practice klasöründe.
package talim

import "verilen"

func square(n int) verilen.Step {
	return verilen.Times(n, n)
}
