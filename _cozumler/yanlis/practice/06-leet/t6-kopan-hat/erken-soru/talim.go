package talim

import (
	"bufio"
	"io"
)

func download(modem io.Reader) ([]string, error) {
	var lyrics []string
	lines := bufio.NewScanner(modem)
	if err := lines.Err(); err != nil {
		return nil, err
	}
	for lines.Scan() {
		lyrics = append(lyrics, lines.Text())
	}
	return lyrics, nil
}
