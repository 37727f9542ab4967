// Dört İşlem Oyunu: altı sayıyı toplayıp çıkararak, çarpıp bölerek hedefi bulursun.
package main

import (
	"bufio"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"

	"example.com/gogiller/projects/fourops/internal/rules"
	"example.com/gogiller/projects/fourops/internal/solver"
	"example.com/gogiller/projects/fourops/internal/ui"
)

const help = `Dört İşlem Oyunu: altı sayıyla hedefi en az işlemde bul.

  -klasik          her sayı bir kez kullanılır, sonuçlar pozitif tam sayı olur
  -sayilar LİSTE   1-100 arasında altı sayı; örneğin "1,3,5,7,9,40"
  -hedef N         hedef sayı: 100-999
  -coz             oynatmaz, en kısa çözümü yazıp çıkar
  -tohum N         aynı tohum hep aynı oyunu verir
`

func main() {
	numbers := flag.String("sayilar", "", "")
	target := flag.String("hedef", "", "")
	classic := flag.Bool("klasik", false, "")
	solve := flag.Bool("coz", false, "")
	seed := flag.Uint64("tohum", rand.Uint64(), "")
	parseFlags()
	wanted := wantedDeal(*numbers, *target, *classic)

	rng := rand.New(rand.NewPCG(*seed, 0))
	next := func() rules.Deal {
		deal, err := solver.Complete(rng, wanted)
		if err != nil {
			fail(2, fmt.Sprintf("Bu -sayilar olmaz: %v.", err))
		}
		return deal
	}
	deal := next()
	fixed := wanted.Numbers != nil && wanted.Target != 0
	if *solve {
		out := bufio.NewWriter(os.Stdout) // ilk yazma hatasını Flush'a kadar saklar
		if !fixed {
			ui.PrintDeal(out, deal)
		}
		ui.PrintSolution(out, deal)
		checkOutput(out.Flush())
		return
	}
	if fixed {
		next = nil // çözümünü gördüğün eli yeniden önermeyiz
	}

	in := bufio.NewScanner(os.Stdin)
	ui.Play(in, os.Stdout, deal, next)
	if in.Err() != nil {
		fail(1, "Girdi okunamadı: bir satır en çok 64 KB olabilir.")
	}
}

// wantedDeal, bayrakların istediği eldir. Boş bıraktıklarını şans doldurur.
func wantedDeal(numbers, target string, classic bool) (deal rules.Deal) {
	var err error
	if numbers != "" {
		if deal.Numbers, err = ui.ParseNumbers(numbers); err != nil {
			fail(2, fmt.Sprintf("-sayilar: %v.", err))
		}
	}
	if target != "" {
		if deal.Target, err = ui.ParseTarget(target); err != nil {
			fail(2, fmt.Sprintf("-hedef: %v.", err))
		}
	}
	if classic {
		deal.Rule = rules.Classic
	}
	return deal
}
