package talim

import (
	"fmt"
	"io"
)

func printBill(out io.Writer, table, minutes int) error {
	_, err := fmt.Fprintf(out, "Masa %d: %d dakika, %d lira\n", table, minutes, 2*minutes)
	return err
}
