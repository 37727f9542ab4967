// Adam Asmaca: bir ülke seçersin, sonra o ülkenin şehirlerinden birini harf harf bulursun.
package main

import (
	"bufio"
	"context"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"os/signal"
	"time"
)

const help = `Adam Asmaca: şehri bil, adamı kurtar.

  -cizim AD          daragaci ya da giyotin (varsayılan daragaci)
  -kaynak DOSYA|URL  şehirleri bir JSON dosyasından ya da http(s):// adresinden
                     al (en çok 1 MB; sunucu en çok 5 saniye beklenir)
  -sun ADRES         oynatma, şehirleri HTTP ile sun: 8080 yalnızca bu
                     bilgisayara, 0.0.0.0:8080 bütün ağa açar
  -tohum N           aynı tohum hep aynı oyunu verir
`

func main() {
	style := flag.String("cizim", "daragaci", "")
	source := flag.String("kaynak", "", "")
	address := flag.String("sun", "", "")
	seed := flag.Uint64("tohum", rand.Uint64(), "")
	parseFlags()
	art, ok := drawings[fold(*style)]
	if !ok {
		fail(2, "-cizim daragaci ya da giyotin olmalı.")
	}
	listenOn, ok := fullAddress(*address)
	if *address != "" && !ok {
		fail(2, "-sun bir port (8080; en çok 65535) ya da adres:port (0.0.0.0:8080) ister.")
	}

	ctx, cancel := context.WithTimeout(context.Background(), 5*time.Second)
	defer cancel()
	p, err := load(ctx, *source)
	if err != nil {
		fail(1, fmt.Sprintf("Şehirler okunamadı: %v.", err))
	}

	if *address != "" {
		ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
		defer stop()
		if err := serve(ctx, os.Stdout, listenOn, p); err != nil {
			fail(1, fmt.Sprintf("%s adresinde sunulamıyor: %v.", tidy(listenOn), err))
		}
		return
	}
	in := bufio.NewScanner(os.Stdin)
	play(in, os.Stdout, rand.New(rand.NewPCG(*seed, 0)), p.Countries, art)
	if in.Err() != nil {
		fail(1, "Girdi okunamadı: bir satır en çok 64 KB olabilir.")
	}
}
