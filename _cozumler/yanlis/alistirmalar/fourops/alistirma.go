package main

import (
	"fmt"

	"example.com/gogiller/projects/fourops/internal/rules"
)

const todo = "Bu alıştırma seni bekliyor: alistirma.go dosyasına bak."

// Yanlış: eksi sayılarda kalan da eksi çıkıyor.
func mixed(n rules.Number) string {
	num, den := n.Parts()
	if den == 1 {
		return fmt.Sprint(num)
	}
	if num/den == 0 {
		return fmt.Sprintf("%d/%d", num, den)
	}
	return fmt.Sprintf("%d tam %d/%d", num/den, num%den, den)
}

// Yanlış: hesabı denetliyor ama masaya bakmıyor.
func firstMistake(deal rules.Deal, steps []rules.Step) int {
	for i, step := range steps {
		if result, err := step.Op.Apply(step.A, step.B); err != nil || result != step.Result {
			return i + 1
		}
	}
	return 0
}

// Yanlış: her ara sonucu paranteze alıyor.
func formula(steps []rules.Step) string {
	made := map[rules.Number]string{}
	show := func(n rules.Number) string {
		if text, ok := made[n]; ok {
			return "(" + text + ")"
		}
		return n.String()
	}
	for _, step := range steps {
		made[step.Result] = fmt.Sprintf("%s %c %s", show(step.A), step.Op, show(step.B))
	}
	return made[steps[len(steps)-1].Result]
}
