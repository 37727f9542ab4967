package talim

import (
	"os"
	"strings"
)

func readOrders(path string) ([]string, error) {
	data, err := os.ReadFile(path)
	return strings.Fields(string(data)), err
}
