package explain

import (
	"fmt"
	"strings"
)

// groups, kuralları denendikleri sırayla tutar: özel olan, genel olandan önce gelir.
var groups = []struct {
	caption string
	rules   []rule
}{
	{"Python alışkanlıkları", habitRules},
	{"Derleyici: yazım", syntaxRules},
	{"Derleyici: adlar ve paketler", nameRules},
	{"Derleyici: türler", typeRules},
	{"`go vet`", vetRules},
	{"Çalışırken", crashRules},
}

// Table, öğrenci rehberindeki Markdown tablolarını verir; her kural bir satırdır.
func Table() string {
	var tables []string
	escape := strings.NewReplacer("|", `\|`).Replace
	for _, g := range groups {
		table := fmt.Sprintf("**%s**\n\n| İleti | Anlamı ve çaresi |\n|---|---|\n", g.caption)
		for _, r := range g.rules {
			shown := "`" + r.example + "`"
			if r.habit != "" {
				shown = "`" + r.habit + "` yazınca " + shown
			}
			table += fmt.Sprintf("| %s | %s |\n", escape(shown), escape(r.explain(r.example)))
		}
		tables = append(tables, table)
	}
	return strings.Join(tables, "\n")
}
