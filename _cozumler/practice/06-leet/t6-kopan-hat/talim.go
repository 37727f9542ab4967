package talim

import (
	"bufio"
	"io"
)

func download(modem io.Reader) ([]string, error) {
	var lyrics []string
	lines := bufio.NewScanner(modem)
	for lines.Scan() {
		lyrics = append(lyrics, lines.Text())
	}
	return lyrics, lines.Err() // girdi düzgünce bittiyse nil
}
