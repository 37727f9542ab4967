package main_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/gogiller/practice/internal/player"
)

type point struct{ x, y int }

var steps = map[string]point{"w": {0, -1}, "x": {0, 1}, "a": {-1, 0}, "d": {1, 0}}

// state, mahzenin kıpırdayan kısmıdır.
type state struct {
	at     point
	crates map[point]bool
}

// cellar, programın oynadığı oyunun denetimdeki eşidir.
type cellar struct {
	state
	rows []string
	past []state
}

// newCellar, krokinin üstüne ve soluna rastgele kalınlıkta duvar örer; yerler ezberlenemez.
func newCellar(sketch string) *cellar {
	c := &cellar{state: state{crates: map[point]bool{}}, rows: strings.Fields(sketch)}
	c.rows = append(slices.Repeat(c.rows[:1], rand.IntN(2)), c.rows...)
	margin := strings.Repeat("#", rand.IntN(6))
	for y := range c.rows {
		c.rows[y] = margin + c.rows[y]
		for x, r := range c.rows[y] {
			switch r {
			case '@':
				c.at = point{x, y}
			case 'S':
				c.crates[point{x, y}] = true
			}
		}
	}
	return c
}

func (c *cellar) press(key string) {
	if last := len(c.past) - 1; key == "g" && last >= 0 {
		c.state, c.past = c.past[last], c.past[:last]
	}
	step, known := steps[key]
	next := point{c.at.x + step.x, c.at.y + step.y}
	beyond := point{next.x + step.x, next.y + step.y}
	wall := func(p point) bool { return c.rows[p.y][p.x] == '#' }
	if !known || wall(next) || c.crates[next] && (wall(beyond) || c.crates[beyond]) {
		return
	}
	c.past = append(c.past, state{c.at, maps.Clone(c.crates)})
	if c.at = next; c.crates[next] {
		delete(c.crates, next)
		c.crates[beyond] = true
	}
}

// look, mahzenin şimdiki krokisini ve açık kapakların sayısını verir.
func (c *cellar) look() (sketch string, open int) {
	var drawn, covered strings.Builder
	for y, row := range c.rows {
		drawn.WriteString("\n")
		for x, r := range row {
			p := point{x, y}
			if r == 'o' && !c.crates[p] {
				open++
			}
			if r == 'o' && (c.crates[p] || p == c.at) {
				fmt.Fprintf(&covered, "\n%d %d karesinin altında bir kapak var.", x, y)
			}
			switch {
			case p == c.at:
				r = '@'
			case c.crates[p]:
				r = 'S'
			case r == '@' || r == 'S':
				r = '.'
			}
			drawn.WriteRune(r)
		}
	}
	return drawn.String() + covered.String(), open
}

// play, programı krokiyle başlatır ve tuşlara sırayla basar. counting ise kapaklara da bakar.
func play(p *player.Player, counting bool, sketch, keys string) {
	c, name := newCellar(sketch), fmt.Sprintf("mahzen%d.txt", rand.IntN(100))
	p.WriteFile(name, strings.Join(c.rows, "\n")+"\n")
	g := p.Start(name)
	for _, key := range append([]string{""}, strings.Fields(keys)...) {
		before, _ := c.look()
		scene := "Kroki şuydu:" + before
		if key != "" {
			scene = fmt.Sprintf("%q yazılmadan önce mahzen şöyleydi:%s", key, before)
			g.Type(key)
			c.press(key)
		}
		if got := player.Numbers(g.Line("Yer:")); len(got) < 2 || (point{got[0], got[1]}) != c.at {
			g.Fail(`"Yer: %d %d" bekliyordum. %s`, c.at.x, c.at.y, scene)
		}
		if !counting {
			continue
		}
		_, open := c.look()
		if g.Number("Açık:") != open {
			g.Fail(`"Açık: %d" bekliyordum. %s`, open, scene)
		}
		if open == 0 {
			g.Word("Sonuç:", "kazandın")
			g.Ends()
			return
		}
	}
	g.Quit()
}

// wander, verilen tuşlardan rastgele bir gezinti kurar.
func wander(keys ...string) string {
	var walk strings.Builder
	for range 60 {
		walk.WriteString(" " + keys[rand.IntN(len(keys))])
	}
	return walk.String()
}

const (
	// İlk aşamada sandığa ulaşılamaz.
	maze  = "######## #@.o.#S# #.#..### #....#.# ########"
	store = "######## #.@S.o.# #.SS...# #....o.# ########"
	cross = "####### #..o..# #..S..# #oS@So# #..S..# #..o..# #######"
)

func TestDenetim(t *testing.T) {
	player.Check(t,
		player.Stage{Name: "Yürü", Play: func(p *player.Player) {
			play(p, false, maze, "d x d böö x x x a a a w w w"+wander("w", "a", "d", "x"))
			play(p, false, "##### #S#o# ###.# #..@# #####", "a d w w w"+wander("w", "a", "d", "x"))
		}},
		player.Stage{Name: "İt", Play: func(p *player.Player) {
			play(p, true, store, "d d d d böö a a a a x d"+wander("w", "a", "d", "x"))
			play(p, true, cross, "w w x a a d d d a x")
			play(p, true, "####### #.@S.o# #..S..# #######", "d d")
		}},
		player.Stage{Name: "Geri al", Play: func(p *player.Player) {
			play(p, true, store, "d g g d d g d d d böö g g g g d d"+wander("w", "a", "d", "x", "g"))
			play(p, true, cross, "w x a g g g g x w a d d a w")
		}},
	)
}
