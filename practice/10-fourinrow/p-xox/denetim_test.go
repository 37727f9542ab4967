package main_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/gogiller/practice/internal/player"
)

type board string

const empty board = "........."

var lines = [][3]int{{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}}

func (b board) with(cell int, mark byte) board { return b[:cell] + board(mark) + b[cell+1:] }

func (b board) turn() byte { return "OX"[len(b.free())%2] }

func (b board) free() (cells []int) {
	for cell := range len(b) {
		if b[cell] == '.' {
			cells = append(cells, cell)
		}
	}
	return cells
}

// result, oyun sürüyorsa boştur.
func (b board) result() string {
	for _, l := range lines {
		if b[l[0]] != '.' && b[l[0]] == b[l[1]] && b[l[1]] == b[l[2]] {
			return string(b[l[0]])
		}
	}
	if len(b.free()) == 0 {
		return "berabere"
	}
	return ""
}

// wins, mark'a hemen kazandıran gözlerdir.
func (b board) wins(mark byte) []int {
	return slices.DeleteFunc(b.free(), func(cell int) bool { return b.with(cell, mark).result() != string(mark) })
}

// tease, X'e göz seçer. Elinden gelirse kalfayı kazanmakla kapatmak arasında bırakır.
func tease(b board) int {
	cells := b.free()
	rand.Shuffle(len(cells), func(i, j int) { cells[i], cells[j] = cells[j], cells[i] })
	for _, cell := range cells {
		if next := b.with(cell, 'X'); len(next.wins('X')) > 0 && len(next.wins('O')) > 0 {
			return cell
		}
	}
	return cells[0]
}

// read, sıradaki tahtayı okur. Gözlerin arasındaki boşluklara aldırmaz.
func read(g *player.Game) board {
	label, rest := g.Next("Tahta:", "Olmaz:", "Sonuç:")
	if label != "Tahta:" {
		g.Fail(`Sırada "Tahta:" satırını bekliyordum; "%s %.40s" geldi.`, label, rest)
	}
	cells := strings.ToUpper(strings.ReplaceAll(rest, " ", ""))
	return board(cells[:min(9, len(cells))])
}

func move(g *player.Game, b board, cell int) board {
	g.Type(fmt.Sprint(cell + 1))
	want := b.with(cell, b.turn())
	if got := read(g); got != want {
		g.Fail(`%c, %d. göze oynayınca "Tahta: %s" bekliyordum; %q geldi.`, b.turn(), cell+1, want, got)
	}
	return want
}

func refuse(g *player.Game, line, why string) {
	g.Type(line)
	if label, rest := g.Next("Tahta:", "Olmaz:", "Sonuç:"); label != "Olmaz:" || !player.Says(rest, why) {
		g.Fail(`%q için yalnızca "Olmaz: %s" bekliyordum.`, line, why)
	}
}

// reply, kalfanın hamlesini okur ve kurala uyduğuna bakar.
func reply(g *player.Game, b board) board {
	allowed, duty := b.free(), "boş bir göze tek bir O koymalıydı"
	if cells := b.wins('O'); len(cells) > 0 {
		allowed, duty = cells, fmt.Sprintf("%d. göze oynayıp kazanabilirdi", cells[0]+1)
	} else if cells := b.wins('X'); len(cells) > 0 {
		allowed, duty = cells, fmt.Sprintf("X'in kazanacağı %d. gözü kapatmalıydı", cells[0]+1)
	}
	got := read(g)
	if !slices.ContainsFunc(allowed, func(cell int) bool { return got == b.with(cell, 'O') }) {
		g.Fail("Tahta %q iken kalfa %s; %q geldi.", b, duty, got)
	}
	return got
}

func finish(g *player.Game, b board) {
	g.Word("Sonuç:", b.result())
	g.Ends()
}

func TestDenetim(t *testing.T) {
	player.Check(t,
		player.Stage{Name: "Tahta", Play: func(p *player.Player) {
			for _, junk := range []string{"0", "10", "simit", "-3", ""} {
				g, b := p.Start(), empty
				for _, cell := range rand.Perm(9)[:4] { // dört taşla kimse kazanamaz
					b = move(g, b, cell)
					refuse(g, fmt.Sprint(cell+1), "dolu")
					if b.turn() == 'O' {
						refuse(g, junk, "geçersiz")
					}
				}
				g.Quit()
			}
		}},
		player.Stage{Name: "Sonuç", Play: func(p *player.Player) {
			// Sekiz çizginin her biri, son göze konan taşla gelen bir kazanç ve iki beraberlik.
			for _, cells := range []string{"14253", "142596", "71829", "213457", "21538", "132689", "12539", "132547", "123457689", "123546879", "513746829"} {
				g, b := p.Start(), empty
				for _, digit := range cells {
					b = move(g, b, int(digit-'1'))
				}
				finish(g, b)
			}
		}},
		player.Stage{Name: "Kalfa", Play: func(p *player.Player) {
			for range 50 {
				g, b := p.Start("kalfa"), empty
				for b.result() == "" {
					if b = move(g, b, tease(b)); b.result() == "" {
						b = reply(g, b)
					}
				}
				finish(g, b)
			}
		}},
	)
}
