// Kilit, hiç gelmeyecek bir değeri bekler. Yaramaz'dan ayrıdır: sinyal bekleyebilen program kilitlenmiş sayılmaz.
package main

import "fmt"

func main() {
	fmt.Println(<-make(chan int))
}
