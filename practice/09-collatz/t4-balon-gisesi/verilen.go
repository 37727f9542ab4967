package talim

import "fmt"

// Denetim, printTicket'ın yerine ağır çalışan bir yazıcı koyar; o yüzden bir değişkende duruyor.
var printTicket = func(passenger string) {
	fmt.Println("Bilet:", passenger)
}
