// Manav dükkânı açar.
package main

import "fmt"

func main() {
	fmt.Println("Merhaba dünya! Manav açıldı.")
}
