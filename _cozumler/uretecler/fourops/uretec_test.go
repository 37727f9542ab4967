// Dört İşlem'in girdi üreteçleri; biçimlerini docs/mimari.md anlatır.

package main

import (
	stdfmt "fmt"
	stdrand "math/rand/v2"
	stdslices "slices"

	stdrules "example.com/gogiller/projects/fourops/internal/rules"
)

func defterGenerate1(rng *stdrand.Rand, try func(call string, observe func() string)) {
	for round := range 200 {
		size := int64(3 + round)
		if round%20 == 19 {
			size = stdrules.Limit
		}
		n, _ := stdrules.Fraction(rng.Int64N(2*size+1)-size, 1+rng.Int64N(12))
		num, den := n.Parts()
		try(stdfmt.Sprintf("mixed(%d/%d)", num, den), func() string { return stdfmt.Sprintf("%q", mixed(n)) })
	}
}

func defterGenerate2(rng *stdrand.Rand, try func(call string, observe func() string)) {
	submit := func(deal stdrules.Deal, steps []stdrules.Step, written string) {
		rule := map[stdrules.Rule]string{stdrules.Free: "serbest", stdrules.Classic: "klasik"}[deal.Rule]
		try(stdfmt.Sprintf("%s kuralda, hedef %d iken firstMistake(%v, %s)", rule, deal.Target, deal.Numbers, written), func() string {
			return stdfmt.Sprint(firstMistake(deal, steps))
		})
	}
	for range 250 {
		deal := stdrules.Deal{Rule: stdrules.Rule(rng.IntN(2)), Numbers: stdrules.DrawNumbers(rng), Target: 100 + rng.IntN(900)}
		game, steps := stdrules.NewGame(deal), []stdrules.Step{}
		for range rng.IntN(8) {
			step := defterStep(rng, game.Table())
			// Kurala uymayan adımların çoğunu yeniden çekiyoruz; yoksa hata hep ilk adımlarda çıkardı.
			for range 4 {
				if _, err := game.Play(step.A, step.Op, step.B); err == nil || rng.IntN(8) == 0 {
					break
				}
				step = defterStep(rng, game.Table())
			}
			switch whole := step.Result.Trunc(); {
			case rng.IntN(15) == 0:
				step.Result = stdrules.Whole(whole - rng.IntN(2))
			case rng.IntN(20) == 0:
				step = defterStep(rng, []stdrules.Number{step.A, stdrules.Whole(1 + rng.IntN(12))})
			case stdrules.MinTarget <= whole && whole <= stdrules.MaxTarget && rng.IntN(2) == 0:
				deal.Target = whole
			}
			steps = append(steps, step)
		}
		submit(deal, steps, stdfmt.Sprintf("%q", steps))
	}
	for _, count := range []int{stdrules.MaxSteps, stdrules.MaxSteps + 2} {
		deal := stdrules.Deal{Numbers: stdrules.DrawNumbers(rng), Target: 100 + rng.IntN(900)}
		n := stdrules.Whole(deal.Numbers[0])
		step := stdrules.Step{A: n, Op: stdrules.Div, B: n, Result: stdrules.Whole(1)}
		submit(deal, stdslices.Repeat([]stdrules.Step{step}, count), stdfmt.Sprintf("%d kez %q", count, step))
	}
}

func defterGenerate3(rng *stdrand.Rand, try func(call string, observe func() string)) {
	for range 200 {
		var table []stdrules.Number
		for _, n := range stdrules.DrawNumbers(rng) {
			table = append(table, stdrules.Whole(n))
		}
		var steps []stdrules.Step
		for count := 1 + rng.IntN(5); len(steps) < count; {
			// Sonuçlar masaya üç kez konur ki sık seçilsinler, formüller de iç içe geçsin.
			step := defterStep(rng, table)
			if result, err := step.Op.Apply(step.A, step.B); err == nil && !stdslices.Contains(table, result) {
				steps, table = append(steps, step), append(table, result, result, result)
			}
		}
		try(stdfmt.Sprintf("formula(%q)", steps), func() string { return stdfmt.Sprintf("%q", formula(steps)) })
	}
}

// defterStep, masadaki sayılarla rastgele bir işlem yapar; işlem yapılamıyorsa sonucu 0 yazar.
func defterStep(rng *stdrand.Rand, table []stdrules.Number) stdrules.Step {
	step := stdrules.Step{A: table[rng.IntN(len(table))], Op: stdrules.Op("+-*/"[rng.IntN(4)]), B: table[rng.IntN(len(table))]}
	step.Result, _ = step.Op.Apply(step.A, step.B)
	return step
}
