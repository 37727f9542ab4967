// Başka yoldan giden doğru yanıtlar: üretilen girdilerde de tam puan almalı.

package main

import (
	"fmt"
	"slices"
	"strings"

	"example.com/gogiller/projects/fourops/internal/rules"
)

const todo = "Bu alıştırma seni bekliyor: alistirma.go dosyasına bak."

func mixed(n rules.Number) string {
	num, den := n.Parts()
	sign := ""
	if num < 0 {
		sign, num = "-", -num
	}
	var parts []string
	if num >= den || num == 0 {
		parts = append(parts, fmt.Sprint(num/den))
	}
	if den > 1 {
		parts = append(parts, fmt.Sprint(num%den, "/", den))
	}
	return sign + strings.Join(parts, " tam ")
}

// firstMistake, oyunu kurmaz; masayı kendi tutar.
func firstMistake(deal rules.Deal, steps []rules.Step) int {
	table, classic := map[rules.Number]int{}, deal.Rule == rules.Classic
	for _, n := range deal.Numbers {
		table[rules.Whole(n)]++
	}
	for i, step := range steps {
		for _, n := range []rules.Number{step.A, step.B} {
			if table[n] == 0 {
				return i + 1
			}
			if classic {
				table[n]--
			}
		}
		result, err := step.Op.Apply(step.A, step.B)
		over := i == rules.MaxSteps || table[rules.Whole(deal.Target)] > 0 || slices.Contains([]rules.Number{step.A, step.B}, rules.Whole(deal.Target))
		if over || err != nil || result != step.Result || classic && !result.Natural() {
			return i + 1
		}
		table[result]++
	}
	return 0
}

// formula, baştan sona gider ve her sonucun formülünü saklar.
func formula(steps []rules.Step) (last string) {
	texts, ops := map[rules.Number]string{}, map[rules.Number]rules.Op{}
	side := func(n rules.Number, wrapped string) string {
		switch {
		case texts[n] == "":
			return fmt.Sprint(n.Trunc())
		case strings.ContainsRune(wrapped, rune(ops[n])):
			return "(" + texts[n] + ")"
		}
		return texts[n]
	}
	left := map[rules.Op]string{'*': "+-", '/': "+-"}
	right := map[rules.Op]string{'-': "+-", '*': "+-", '/': "+-*/"}
	for _, step := range steps {
		last = side(step.A, left[step.Op]) + " " + string(step.Op) + " " + side(step.B, right[step.Op])
		texts[step.Result], ops[step.Result] = last, step.Op
	}
	return last
}
