package main

import (
	"errors"
	"math/rand/v2"
	"slices"

	"github.com/fatih/color"
)

// can, raftaki bir boya kutusudur. İçinde birkaç renk varsa her satır başka renge boyanır.
type can struct {
	names []string // fold'dan geçmiş hâlleriyle
	inks  []color.Attribute
}

var shelf = []can{
	{[]string{"kirmizi", "red"}, []color.Attribute{color.FgRed}},
	{[]string{"yesil", "green"}, []color.Attribute{color.FgGreen}},
	{[]string{"sari", "yellow"}, []color.Attribute{color.FgYellow}},
	{[]string{"mavi", "blue"}, []color.Attribute{color.FgBlue}},
	{[]string{"mor", "purple", "magenta"}, []color.Attribute{color.FgMagenta}},
	{[]string{"pembe", "pink"}, []color.Attribute{color.FgHiMagenta}},
	{[]string{"turkuaz", "camgobegi", "turquoise", "cyan"}, []color.Attribute{color.FgCyan}},
	{[]string{"beyaz", "white"}, []color.Attribute{color.FgWhite}},
	{[]string{"gokkusagi", "rainbow"}, []color.Attribute{
		color.FgRed, color.FgYellow, color.FgGreen, color.FgCyan, color.FgBlue, color.FgMagenta,
	}},
}

// parseColor, adı söylenen boyayı raftan bulur.
func parseColor(answer string, rng *rand.Rand) ([]color.Attribute, error) {
	name := fold(answer)
	if name == "rastgele" || name == "random" {
		return shelf[rng.IntN(len(shelf))].inks, nil
	}
	for _, c := range shelf {
		if slices.Contains(c.names, name) {
			return c.inks, nil
		}
	}
	return nil, errors.New("kırmızı, yeşil, sarı, mavi, mor, pembe, beyaz ya da rastgele yaz")
}
