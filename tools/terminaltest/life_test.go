package terminaltest

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"example.com/gogiller/tools/internal/repo"
	"example.com/gogiller/tools/internal/terminal"
)

const lifeModule = "lessons/05-life"

// lifeStatus, ekranın son satırındaki nesli ve nüfusu okur; okuyamazsa -1 döndürür.
func lifeStatus(p program) (generation, population int) {
	lines := p.Lines()
	if _, err := fmt.Sscanf(lines[len(lines)-1], "Nesil %d nüfus %d", &generation, &population); err != nil {
		return -1, -1
	}
	return generation, population
}

func lifeGeneration(p program) int {
	generation, _ := lifeStatus(p)
	return generation
}

// lifeCells, ekrana çizilmiş canlı hücreleri sayar.
func lifeCells(p program) int {
	text := p.Text()
	return 2*strings.Count(text, "█") + strings.Count(text, "▀") + strings.Count(text, "▄")
}

func TestLifePausesStepsAndResumes(t *testing.T) {
	t.Parallel()
	p := start(t, lifeModule, "-desen", "planor")
	p.waitUntil("nesillerin kendiliğinden ilerlemesi", func() bool { return lifeGeneration(p) >= 2 })

	p.press("bosluk")
	p.wantText("bekliyor")
	paused := lifeGeneration(p)
	for step := 1; step <= 4; step++ {
		p.press("n")
		if got := lifeGeneration(p); got != paused+step || lifeCells(p) != 5 {
			t.Fatalf("%d adım sonra nesil %d; beklenen %d ve beş hücreli bir planör:\n%s", step, got, paused+step, p.Text())
		}
	}

	p.press("bosluk")
	p.waitUntil("oyunun sürmesi", func() bool { return lifeGeneration(p) > paused+4 })
}

func TestLifeSpeedStopsAtBothEnds(t *testing.T) {
	t.Parallel()
	p := start(t, lifeModule, "-desen", "cakar")
	p.wantText(" 10/sn")
	p.press("+")
	p.wantText(" 20/sn")
	p.press("+", "+", "+", "+")
	p.wantText(" 60/sn")
	p.press(slices.Repeat([]string{"-"}, 9)...)
	p.wantText(" 1/sn")
}

func TestLifeNewFieldFollowsTheSeed(t *testing.T) {
	t.Parallel()
	var screens []string
	for _, seed := range []string{"7", "7", "8"} {
		p := start(t, lifeModule, "-tohum", seed)
		p.press("bosluk", "r")
		if generation, population := lifeStatus(p); generation != 0 || population != lifeCells(p) {
			t.Fatalf("r'den sonra nesil 0 ve nüfus %d olmalıydı:\n%s", lifeCells(p), p.Text())
		}
		screens = append(screens, p.Text())
	}
	if screens[0] != screens[1] || screens[0] == screens[2] {
		t.Errorf("aynı tohum aynı, başka tohum başka alanı vermeliydi:\n%s", strings.Join(screens, "\n\n"))
	}
}

func TestLifeRestoresTheTerminal(t *testing.T) {
	t.Parallel()
	for name, quit := range map[string]func(program){
		"q":       func(p program) { p.press("q") },
		"Q":       func(p program) { p.press("Q") },
		"Esc":     func(p program) { p.press("esc") },
		"Ctrl-C":  func(p program) { p.press("ctrl-c") },
		"SIGTERM": func(p program) { p.signal(syscall.SIGTERM) },
		"SIGINT":  func(p program) { p.signal(syscall.SIGINT) },
		"SIGHUP":  func(p program) { p.signal(syscall.SIGHUP) },
	} {
		t.Run(name, func(t *testing.T) {
			p := start(t, lifeModule, "-tohum", "1")
			if state := p.State(); !state.Raw || !state.AltScreen || !state.CursorHidden {
				t.Errorf("oyun sürerken terminal %+v; beklenen ham kip, ikinci ekran ve gizli imleç", state)
			}
			quit(p)
			p.wantExit(0)
			if lifeCells(p) > 0 {
				t.Errorf("çıkınca ekranda hücre kaldı:\n%s", p.Text())
			}
		})
	}
}

func TestLifeIgnoresOtherKeys(t *testing.T) {
	t.Parallel()
	p := start(t, lifeModule, "-tohum", "1")
	p.press("bosluk")
	before := p.Text()
	p.press("yukari", "asagi", "sag", "sol", "home", "pgdn", "delete", "f1", "enter", "ş")
	p.must(p.Send("\x1bOQ\x1bOR\x1b[1;5A")) // F2 ve F3'ün içinde Q ile R var
	p.must(p.Settle())
	if p.Exited() || p.Text() != before {
		t.Errorf("görevi olmayan tuşlar oyunu etkiledi:\n%s", p.Text())
	}
}

func TestLifeFollowsTheWindow(t *testing.T) {
	t.Parallel()
	p := start(t, lifeModule, "-tohum", "1")
	p.press("bosluk")
	before := p.Text()
	for _, size := range [][2]int{{120, 40}, {40, 10}, {1, 1}, {2, 2}, {80, 1}, {80, 24}} {
		p.resize(size[0], size[1])
		// Tuşa basmıyoruz: duran oyun da pencereye uymalı.
		p.waitUntil(fmt.Sprintf("%v boyutunda, durum satırı en altta bir ekran", size), func() bool {
			lines := p.Lines()
			return strings.HasPrefix(lines[len(lines)-1], "Nesil"[:min(size[0], 5)]) && strings.Count(p.Text(), "nüfus") <= 1
		})
	}
	p.waitUntil("ilk ekranın geri gelmesi", func() bool { return p.Text() == before })
	p.press("q")
	p.wantExit(0)
}

func TestLifeStartsInATinyWindow(t *testing.T) {
	t.Parallel()
	p := startWith(t, terminal.Options{Columns: 1, Rows: 1}, lifeModule, "-tohum", "1")
	p.press("n", "r", "q")
	p.wantExit(0)
}

func TestLifeSaysHowItEnded(t *testing.T) {
	t.Parallel()
	for _, test := range []struct {
		cells, message string
		population     int
	}{
		{"OO\n", "yaşam bitti", 0},
		{"OO\nO.\n", "durağan", 4}, // bir adımda bloğa dönüşür
	} {
		file := filepath.Join(t.TempDir(), "desen.cells")
		if err := os.WriteFile(file, []byte(test.cells), 0o644); err != nil {
			t.Fatal(err)
		}
		p := start(t, lifeModule, "-desen", file)
		p.waitFor(test.message)
		p.press("n", "n")
		if generation, population := lifeStatus(p); generation != 1 || population != test.population {
			t.Errorf("%q: nesil %d, nüfus %d; beklenen 1 ve %d", test.cells, generation, population, test.population)
		}
		p.press("q")
		p.wantExit(0)
	}
}

func TestLifeIsPlainThroughAPipe(t *testing.T) {
	t.Parallel()
	p := startWith(t, terminal.Options{PipeOut: true}, lifeModule, "-desen", "planor")
	p.wantExit(0)
	p.wantText("nüfus 5")
	if strings.Contains(p.Raw(), "\x1b") {
		t.Errorf("boruya kaçış dizisi yazıldı: %q", p.Raw())
	}
}

// field.go'yu değiştiren bakımcı, fast.go'daki parmak izini de yenilemeli; yoksa oyun yavaşlar.
func TestLifeShipsWithTheFastEngineOn(t *testing.T) {
	t.Parallel()
	test := exec.Command("go", "test", "-v", "-run", "TestEnginesAgree")
	test.Dir = filepath.Join(builder.Root, lifeModule)
	test.Env = append(test.Environ(), "GOWORK=off")
	if out, err := test.CombinedOutput(); err != nil || !strings.Contains(string(out), "--- PASS: TestEnginesAgree") {
		t.Errorf("iki motor karşılaştırılıp anlaşmalıydı (%v). field.go değiştiyse yeni parmak izini fast.go'ya yaz:\n%s", err, out)
	}
}

// changedLife, dersin bir kopyasında field.go'yu değiştirir ve kopyayı derler.
func changedLife(t *testing.T, before, after string) (binary string) {
	t.Helper()
	root := t.TempDir()
	if err := os.CopyFS(filepath.Join(root, "benim"), os.DirFS(filepath.Join(builder.Root, lifeModule))); err != nil {
		t.Fatal(err)
	}
	path := filepath.Join(root, "benim", "field.go")
	source, err := os.ReadFile(path)
	if err != nil || strings.Count(string(source), before) != 1 {
		t.Fatalf("%q, field.go içinde tam bir kez geçmeliydi (%v)", before, err)
	}
	if err := os.WriteFile(path, []byte(strings.Replace(string(source), before, after, 1)), 0o644); err != nil {
		t.Fatal(err)
	}
	if binary, err = repo.Build(root, "benim", t.TempDir()); err != nil {
		t.Fatal(err)
	}
	return binary
}

// Alanın enine boydan boya uzanan bir çizgi, Conway'in kuralıyla bir nesilde üç çizgi olur.
func TestLifeFollowsAChangedNext(t *testing.T) {
	t.Parallel()
	const side = 600
	line := filepath.Join(t.TempDir(), "cizgi.rle")
	if err := os.WriteFile(line, fmt.Appendf(nil, "x = %d, y = 1, rule = B3/S23:T%[1]d\n%[1]do!", side), 0o644); err != nil {
		t.Fatal(err)
	}
	for _, test := range []struct {
		name, before, after string
		population          int
	}{
		{"kural", "(alive && n == 2)", "(alive && n == 4)", 2 * side},
		{"komşuluk", "(dx != 0 || dy != 0)", "(dx == 0) != (dy == 0)", side},
		{"kenar", "(dx != 0 || dy != 0)", "(dx != 0 || dy != 0) && x+dx >= 0 && x+dx < width", 3 * (side - 2)},
		{"tek bir hücre", "n == 3 ||", "x == 555 && y == 444 || n == 3 ||", 3*side + 1},
	} {
		t.Run(test.name, func(t *testing.T) {
			binary := changedLife(t, test.before, test.after)
			want := fmt.Sprintf("Nesil 1, nüfus %d\n", test.population)
			if got, err := exec.Command(binary, "-desen", line, "-nesil", "1", "-sessiz").CombinedOutput(); err != nil || string(got) != want {
				t.Errorf("-nesil 1 çıktısı %q (%v); beklenen %q", got, err, want)
			}
			if test.name == "kural" {
				wantChangedAnimation(t, binary)
			}
		})
	}
}

// wantChangedAnimation, dev bir alanda çakarın söndüğünü doğrular; Conway'in kuralıyla hiç sönmezdi.
func wantChangedAnimation(t *testing.T, binary string) {
	term, err := terminal.Start(terminal.Options{}, binary, "-desen", "cakar", "-en", "600", "-boy", "600")
	if errors.Is(err, terminal.ErrUnsupported) {
		t.Skip(err)
	}
	p := program{term, t}
	p.must(err)
	t.Cleanup(term.Close)
	p.waitFor("yaşam bitti")
}
