// Talim 6 (hatayı bul): Annen ahizeyi kaldırdı.
//
// download, modemden gelen şarkı sözlerini satır satır indiriyor. Dün hat
// şarkının ortasında koptu; program ise hiçbir şey olmamış gibi "indirildi"
// dedi. Düzelt: modem okunamazsa download bir hata döndürsün.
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
	return lyrics, nil
}
