package talim

import "os"

func recolor(from, to string, brush rune) error {
	data, err := os.ReadFile(from)
	if err != nil {
		return err
	}
	sign := ""
	for _, r := range string(data) { // data'nın kendisini gezseydik baytlar gelirdi
		if r == '#' {
			r = brush
		}
		sign += string(r)
	}
	return os.WriteFile(to, []byte(sign), 0o644)
}
