// Talim 5 (hatayı bul): Çıkışı olmayan oyun.
//
// Oyuncu q'ya basıyor ama oyun kart açmayı, saat de işlemeyi sürdürüyor.
// play'i düzelt: "q" gelince ya da keys kapanınca hemen dönsün; o ana dek
// açılan kartları (q dışındaki her tuş) ve saatin tıklarını saymış olsun.
package talim

import "time"

func play(keys <-chan string, ticks <-chan time.Time) (flips, seconds int) {
	for {
		select {
		case key, ok := <-keys:
			if !ok {
				return flips, seconds
			}
			if key == "q" {
				break
			}
			flips++
		case <-ticks:
			seconds++
		}
	}
}
