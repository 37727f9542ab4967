package terminaltest

import (
	"os"
	"strings"
	"syscall"
	"testing"

	"example.com/gogiller/tools/internal/terminal"
)

const robots = "lessons/07-robots"

// Bu tohumda oyuncunun dört yanı açıktır, hayaletler de uzaktadır.
var robotsOpenField = []string{"-tohum", "3", "-duvar", "0", "-hayalet", "2", "-avci", "0"}

func TestRobotsFitsTheScreen(t *testing.T) {
	p := start(t, robots, "-tohum", "1")
	lines, wall := p.Lines(), strings.Repeat("#", 70)
	if lines[0] != wall || lines[19] != wall || !strings.Contains(lines[22], "PEŞİMDE") || len(p.Scrollback()) > 0 {
		t.Errorf("70×20 köşk ve altındaki üç satır ekrana sığmadı:\n%s", p.Text())
	}
	p.wantText("Ö hayalet: 10   Ψ avcı: 4   Işınlanma: 3   Puan: 0")
	if state := p.State(); !state.Raw || !state.AltScreen || !state.CursorHidden {
		t.Errorf("oyun sürerken terminal %+v; ham kip, ikinci ekran ve gizli imleç bekleniyordu", state)
	}
}

func TestRobotsKeysActAtOnce(t *testing.T) {
	p := start(t, robots, robotsOpenField...)
	tests := []struct {
		key    string
		dx, dy int
	}{
		{"w", 0, -1}, {"x", 0, 1}, {"A", -1, 0}, {"d", 1, 0}, {"s", 0, 0},
		{"yukari", 0, -1}, {"asagi", 0, 1}, {"sol", -1, 0}, {"sag", 1, 0},
	}
	for _, test := range tests {
		x, y, _ := p.Find("@")
		p.press(test.key)
		if gotX, gotY, _ := p.Find("@"); gotX != x+test.dx || gotY != y+test.dy {
			t.Fatalf("%s tuşu oyuncuyu (%d, %d) → (%d, %d) götürdü:\n%s", test.key, x, y, gotX, gotY, p.Text())
		}
	}
	p.wantText("Puan: 9")
	p.press("t")
	p.wantText("Işınlanma: 2")
}

func TestRobotsHeldArrowLosesNoKeys(t *testing.T) {
	p := start(t, robots, robotsOpenField...)
	p.must(p.Send("\x1b[A\x1b[B\x1bOA\x1bOB"))
	p.waitFor("Puan: 4")
}

func TestRobotsOtherKeysCostNothing(t *testing.T) {
	p := start(t, robots, robotsOpenField...)
	before := strings.Join(p.Lines()[:22], "\n")
	p.press("f1", "delete", "pgup", "home", "ş", "enter", "ctrl-z")
	p.must(p.Send("\x1bd\x1bq")) // Alt-D ile Alt-Q
	p.press("k")
	p.wantText(before)
	p.wantText("Kekeleme!")
}

func TestRobotsResize(t *testing.T) {
	for _, size := range [][2]int{{69, 24}, {80, 22}, {20, 5}} {
		p := start(t, robots, robotsOpenField...)
		before := p.Text()
		p.resize(size[0], size[1])
		p.waitFor("Pencereyi 70×23 yap")
		p.press("s") // göremediğin oyunda hamle yapılmaz
		p.resize(70, 23)
		p.waitUntil("köşkün olduğu gibi geri gelmesi", func() bool { return p.Text() == before })
	}
	p := startWith(t, terminal.Options{Columns: 40, Rows: 10}, robots)
	p.wantText("Köşk sığmadı.")
	p.press("q")
	p.wantExit(0)
}

func TestRobotsLeavesTheTerminalAsItWas(t *testing.T) {
	for _, key := range []string{"q", "Q", "esc", "ctrl-c"} {
		t.Run(key, func(t *testing.T) {
			p := start(t, robots, robotsOpenField...)
			p.press("s", key)
			p.wantExit(0)
			p.wantText("En yüksek puanın: 1")
		})
	}
	for _, signal := range []os.Signal{syscall.SIGTERM, syscall.SIGHUP, syscall.SIGINT} {
		t.Run(signal.String(), func(t *testing.T) {
			p := start(t, robots, robotsOpenField...)
			p.signal(signal)
			p.wantExit(0)
			p.wantText("En yüksek puanın: 0")
		})
	}
}

func TestRobotsOffersAnotherNight(t *testing.T) {
	p := start(t, robots, "-tohum", "1", "-en", "10", "-boy", "8", "-duvar", "0", "-hayalet", "4")
	for _, answer := range []string{"e", "h"} {
		p.wantText("Puan: 0")
		p.press(strings.Split("ssssssssss", "")...)
		p.wantText("Bir gece daha? (e/h)")
		if strings.Contains(p.Text(), "Açık:") {
			t.Errorf("oyun bittiği hâlde hamleler ekranda:\n%s", p.Text())
		}
		p.press(answer)
	}
	p.wantExit(0)
}

func TestRobotsFallsBackToLines(t *testing.T) {
	for name, options := range map[string]terminal.Options{
		"borular":         {PipeIn: true, PipeOut: true},
		"çıktı boru":      {PipeOut: true},
		"yalın terminal":  {Env: []string{"TERM=dumb"}},
		"renksiz ve boru": {PipeIn: true, Env: []string{"NO_COLOR=1"}},
	} {
		t.Run(name, func(t *testing.T) {
			p := startWith(t, options, robots, robotsOpenField...)
			p.typeLine("s")
			p.wantText("Puan: 1")
			p.typeLine("yeter")
			p.wantExit(0)
			if strings.Contains(p.Raw(), "\x1b") {
				t.Errorf("çıktıda kaçış dizisi var: %q", p.Raw())
			}
		})
	}
}
