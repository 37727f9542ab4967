package talim

import (
	"os"
	"strings"
)

func recolor(from, to string, brush rune) error {
	data, err := os.ReadFile(from)
	if err := os.WriteFile(to, []byte(strings.ReplaceAll(string(data), "#", string(brush))), 0o644); err != nil {
		return err
	}
	return err
}
