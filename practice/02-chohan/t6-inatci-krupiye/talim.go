// Talim 6 (hatayı bul): İnatçı krupiye.
//
// Yolcu "aynısı" derse son bahsi (last) yinelenir, pozitif bir sayı söylerse yeni
// bahis odur; başka her yanıt 0 ile bir hata verir. Krupiye saçma yanıtları
// geri çeviriyor, demek ki duyuyor. Ama "40" diyorsun, başını sallayıp yine
// eski bahsi koyuyor. nextBet'i düzelt.
package talim

import (
	"errors"
	"strconv"
)

func nextBet(answer string, last int) (int, error) {
	bet := last
	if answer != "aynısı" {
		bet, err := strconv.Atoi(answer)
		if err != nil || bet < 1 {
			return 0, errors.New("pozitif bir sayı yaz")
		}
	}
	return bet, nil
}
