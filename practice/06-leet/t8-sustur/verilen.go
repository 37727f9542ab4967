package talim

import (
	"bufio"
	"fmt"
	"io"
	"strings"
)

// Denetim, testini sınarken mute'un yerine bozuk sürümlerini koyar; o yüzden bir değişkende duruyor.
var mute = func(in io.Reader, out io.Writer, nick string) error {
	lines := bufio.NewScanner(in)
	for lines.Scan() {
		if strings.HasPrefix(lines.Text(), nick+":") {
			continue
		}
		if _, err := fmt.Fprintln(out, lines.Text()); err != nil {
			return err
		}
	}
	return lines.Err()
}
