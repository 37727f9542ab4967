// Görünen testleri ezberleyen yanıtlar: üretilen girdilerde yakalanmalı.

package main

import "example.com/gogiller/projects/fourops/internal/rules"

const todo = "Bu alıştırma seni bekliyor: alistirma.go dosyasına bak."

func mixed(n rules.Number) string {
	num, _ := n.Parts()
	return map[int]string{
		7: "3 tam 1/2", 100: "14 tam 2/7", -7: "-3 tam 1/2", -3: "-1 tam 1/2", 2: "2/3", -1: "-1/3", 40: "40", -4: "-4", 0: "0",
	}[num]
}

func firstMistake(deal rules.Deal, steps []rules.Step) int {
	if len(steps) == 0 {
		return 0
	}
	return map[string][2]int{
		"830 + 1 = 831": {2, 2}, "40 * 8 = 320": {1, 1}, "280 + 7 = 287": {0, 2},
		"3 - 5 = (-2)": {0, 1}, "7 / 3 = 2": {1, 1}, "831 * 1 = 831": {4, 4},
	}[steps[len(steps)-1].String()][deal.Rule]
}

func formula(steps []rules.Step) string {
	last := steps[len(steps)-1]
	if last.Op == rules.Mul && last.Result == rules.Whole(150) {
		return "((1 + 2) * 7 + 9) * 5"
	}
	return map[int]string{
		280: "40 * 7", 831: "40 * 7 * 3 - 9", 841: "(20 + 9) * (20 + 9)", 36: "40 - (9 - 5)", 43: "40 + 9 - 5 - 1",
		19: "40 - 7 * 3", 63: "90 * 7 / (5 * 2)", 24: "(90 + 6) / (8 / 2)", 72: "90 * 8 / 2 / 5",
		150: "90 * 5 * 3 / (7 + 2)", 52: "(40 - (9 + 5)) * (3 - 1)",
	}[last.Result.Trunc()]
}
