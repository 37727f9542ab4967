package talim

import "fmt"

var menu = map[string]int{"ramen": 12, "tempura": 20, "çay": 0}

func ask(dish string) string {
	price := menu[dish]
	switch {
	case price == 0 && dish != "çay":
		return "yok"
	case price == 0:
		return "ikram"
	default:
		return fmt.Sprintf("%d suşi", price)
	}
}
