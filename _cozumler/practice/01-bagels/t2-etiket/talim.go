package talim

import "fmt"

func label(fruit string, price int) string {
	// Go sayıyı kendiliğinden yazıya çevirmez. Kalıp, + zincirinden daha kolay okunur.
	return fmt.Sprintf("%s %d lira", fruit, price)
}
