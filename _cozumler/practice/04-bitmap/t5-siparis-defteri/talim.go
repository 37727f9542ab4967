package talim

import (
	"os"
	"strings"
)

func readOrders(path string) ([]string, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	var orders []string
	for line := range strings.Lines(string(data)) {
		order := strings.TrimSpace(line) // satır sonundaki \r ile \n de gider
		if order != "" {
			orders = append(orders, order)
		}
	}
	return orders, nil
}
