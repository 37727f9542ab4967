package main

import "fmt"

// Adı Example ile başlayan fonksiyonları da `go test` çalıştırır
// ve yazdıklarını sondaki Output yorumuyla karşılaştırır.

func Example_mailbox() {
	radio := make(chan string, 1)
	for _, news := range []string{"kalktık", "indik"} {
		select {
		case radio <- news:
		default:
			fmt.Println("Kutu dolu:", news)
		}
	}
	fmt.Println(<-radio)
	// Output:
	// Kutu dolu: indik
	// kalktık
}
