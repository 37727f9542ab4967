package main

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"time"
)

// speeds, saniyede kaç nesil geçebileceğinin basamaklarıdır.
var speeds = []int{1, 2, 5, 10, 20, 30, 60}

// game, canlandırmanın o anki durumudur.
type game struct {
	field      Field
	generation int
	speed      int // speeds içindeki sıra
	paused     bool
	still      bool // son adım hiçbir hücreyi değiştirmedi
}

// step, oyunu bir nesil ilerletir. Değişen yalnızca kopyadır; onu geri veririz: g = g.step().
func (g game) step() game {
	next := g.field.After(1)
	g.still = slices.EqualFunc(next, g.field, slices.Equal)
	if !g.still {
		g.field = next
		g.generation++
	}
	return g
}

// press, basılan tuşa göre oyunun yeni hâlini döndürür.
func (g game) press(key byte, rng *rand.Rand) game {
	switch key {
	case ' ':
		g.paused = !g.paused
	case 'n', 'N':
		g = g.step()
		g.paused = true
	case '+':
		g.speed = min(g.speed+1, len(speeds)-1)
	case '-':
		g.speed = max(g.speed-1, 0)
	case 'r', 'R':
		width, height := g.field.Size()
		g = game{field: randomField(rng, width, height), speed: g.speed, paused: g.paused}
	}
	return g
}

// delay, iki nesil arasındaki süredir.
func (g game) delay() time.Duration {
	return time.Second / time.Duration(speeds[g.speed])
}

// status, ekranın en alt satırıdır.
func (g game) status() string {
	population := g.field.Population()
	state := fmt.Sprintf("%d/sn", speeds[g.speed])
	switch {
	case population == 0:
		state = "yaşam bitti"
	case g.still:
		state = "durağan"
	case g.paused:
		state = "bekliyor"
	}
	return fmt.Sprintf("Nesil %-4d nüfus %-4d %-11s │ boşluk dur  n adım  +/- hız  r yeni  q çık",
		g.generation, population, state)
}

// animate, oyuncu çıkana kadar oyunu oynatır.
func animate(g game, screen *terminal, rng *rand.Rand) {
	ticker := time.NewTicker(g.delay())
	defer ticker.Stop()
	for {
		columns, rows := screenSize()
		status := fmt.Sprintf("%-*.*s", columns, columns, g.status()) // tam pencere eninde
		screen.show(append(draw(g.field, columns, rows-1), status))

		// select, hangisi önce gelirse onu işler: saatin tıkını, bir tuşu ya da kapanma isteğini.
		select {
		case <-ticker.C:
			if !g.paused && !g.still {
				g = g.step()
			}
		case key := <-screen.keys:
			if key == 'q' || key == 'Q' {
				return
			}
			g = g.press(key, rng)
			ticker.Reset(g.delay())
		case <-screen.signals:
			return
		}
	}
}
