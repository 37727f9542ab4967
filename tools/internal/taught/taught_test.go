package taught

import (
	"slices"
	"strings"
	"testing"
)

func TestUses(t *testing.T) {
	for code, want := range map[string]string{
		`import "math/rand/v2"`:                           "import|math/rand/v2",
		"func f(t *testing.T) (len int) { return len }":   "func|int",
		"func (p *P) f(g func()) (a, b bool)":             "func (r T)|*T|(T, error)|func(…) {…}|bool",
		"func f[T any](s ...T) { _ = &s[1:][0] }":         "func|[T any]|any|...|&x|s[a:b]",
		"type I interface{ f() }":                         "type|interface",
		"type S struct { I; n [2]uint8 `a` }":             `type|struct|struct{ T }|json:"ad"|[N]T|int64`,
		"func f() { go g(); switch x.(type) {}; c <- 1 }": "func|go|x.(type)|<-",
	} {
		uses, err := Uses("package main\n" + code)
		var names []string
		for _, use := range uses {
			names = append(names, use.Name)
		}
		if got := strings.Join(names, "|"); got != want || err != nil {
			t.Errorf("Uses(%q) = %s, %v; beklenen %s", code, got, err, want)
		}
	}
}

func TestGaps(t *testing.T) {
	const index = Heading + "\n| `func`, `if` | [2](../lessons/b/README.md), [1](../lessons/a/README.md#x) |\n| `defer` | [2](../lessons/b/README.md) |\n"
	order := Read(index, []string{"lessons/a", "lessons/b"})
	for chapter, want := range map[string][]int{"lessons/a": {4, 5}, "lessons/b": {5}} {
		var lines []int
		for _, gap := range order.Gaps("package main\nfunc f() {\nif x {}\ndefer f()\ngo f()\n}", chapter) {
			lines = append(lines, gap.Line)
		}
		if !slices.Equal(lines, want) {
			t.Errorf("%s bölümünde erken satırlar %v; beklenen %v", chapter, lines, want)
		}
	}
}
