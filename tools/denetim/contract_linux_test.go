package denetim

import (
	"context"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
	"unicode"

	"github.com/charmbracelet/x/ansi"

	"example.com/gogiller/tools/internal/terminal"
)

// sample, bir programla oynanan ve şansa bağlı bir şey gösteren kısa bir oyundur.
type sample struct {
	args, typed string
	noPrompt    bool // boruyla çalışınca soru sormaz; yeter de 64 KB sınırı da geçerli değildir
}

var samples = map[string]sample{
	"01-bagels":    {typed: "123\n456\n789\n"},
	"02-chohan":    {typed: "10\nÇİFT\n10\ntek\n"},
	"03-carrot":    {typed: "ayşe\nali\n\n\ne\nhayır\nevet\n\n\nh\ne\nh\n"},
	"04-bitmap":    {typed: "şeker\nrastgele\n"},
	"05-life":      {noPrompt: true},
	"06-leet":      {typed: "selam millet\nçay söyle\n", noPrompt: true},
	"07-robots":    {typed: "w\na\ns\nt\n"},
	"08-factor":    {typed: "2\n1\npes\n1\n26\n"},
	"09-collatz":   {typed: "20\ne\n5\nh\n"},
	"10-fourinrow": {args: "-zorluk kolay", typed: "d\nd\nc\ngeri\n"},
	"11-hangman":   {typed: "türkiye\na\ne\nı\n"},
	"fourops":      {typed: "ipucu\ngeri\nq\n"},
	"memory":       {typed: "A1\nb2\n"},
}

// oneShots, programların oynatmadan bir sonuç yazıp çıktıkları kiplerdir.
var oneShots = map[string][]string{
	"04-bitmap":    {"-emoji"},
	"05-life":      {"-nesil 1", "-sessiz"},
	"06-leet":      {"selam"},
	"08-factor":    {"26"},
	"09-collatz":   {"27", "-rekor 100"},
	"10-fourinrow": {"-oner -sutun 4 -satir 4"},
	"fourops":      {"-coz"},
	"memory":       {"-benzetim 2", "-izle"},
}

var english = regexp.MustCompile(`(?i)usage|flag |invalid|error|panic|goroutine`)

// Her programın okura verdiği sözler.
func TestContract(t *testing.T) {
	eachModule(t, func(t *testing.T, module string) {
		s, ok := samples[path.Base(module)]
		if !ok {
			t.Fatal("samples tablosuna bu program için kısa bir oyun ekle")
		}
		binary, err := builder.Binary(module)
		must(t, err)
		p := program{t, binary, strings.Fields(s.args + " -tohum 7")}

		p.checkFlags()
		p.checkInput(s)
		if !s.noPrompt {
			p.checkPrompts(s)
		}
		p.checkClosedPipe(s)
		p.checkNoColor(s)
		for _, args := range oneShots[path.Base(module)] {
			p.checkClosedPipe(s, strings.Fields(args)...)
			p.checkFullDisk(strings.Fields(args)...)
		}
	})
}

type program struct {
	t      *testing.T
	binary string
	args   []string
}

// command, programı boş bir klasörde, 256 MB bellek ve 30 saniyeyle çalıştıracak komuttur.
func (p program) command(in io.Reader, args ...string) *exec.Cmd {
	ctx, cancel := context.WithTimeout(p.t.Context(), 30*time.Second)
	p.t.Cleanup(cancel)
	capped := []string{"-c", `ulimit -d 262144 && exec "$0" "$@"`, p.binary}
	cmd := exec.CommandContext(ctx, "/bin/sh", slices.Concat(capped, p.args, args)...)
	cmd.Dir, cmd.Stdin = p.t.TempDir(), in
	cmd.Env = []string{"HOME=" + cmd.Dir, "TERM=xterm-256color", "GOMAXPROCS=2"}
	return cmd
}

// expect, programı borularla çalıştırır; çıkış kodunu ve iki çıktısının temizliğini denetler.
func (p program) expect(what string, code int, typed string, args ...string) (stdout, stderr string) {
	p.t.Helper()
	var out, errOut strings.Builder
	cmd := p.command(strings.NewReader(typed), args...)
	cmd.Stdout, cmd.Stderr = &out, &errOut
	if err := cmd.Run(); cmd.ProcessState.ExitCode() != code {
		p.t.Errorf("%s: %v; beklenen çıkış kodu %d\n%.500s", what, err, code, &errOut)
	}
	stdout, stderr = out.String(), errOut.String()
	if lines := strings.Count(stderr, "\n"); lines != min(code, 1) || english.MatchString(stderr) {
		p.t.Errorf("%s: hata çıktısı %.500q; hata varsa tek bir Türkçe satır, yoksa boş olmalı", what, stderr)
	}
	if i := strings.IndexFunc(stdout+stderr, func(r rune) bool { return unicode.IsControl(r) && r != '\n' && r != '\t' }); i >= 0 {
		p.t.Errorf("%s: boruya denetim karakteri yazıldı: %.20q", what, (stdout + stderr)[i:])
	}
	return stdout, stderr
}

func (p program) checkFlags() {
	help, _ := p.expect("-h", 0, "", "-h")
	lines := strings.Split(help, "\n")
	wide := slices.ContainsFunc(lines, func(line string) bool { return ansi.StringWidth(line) > 80 })
	if !strings.Contains(help, "-tohum") || english.MatchString(help) || wide || len(lines) > 24 {
		p.t.Errorf("yardım Türkçe olmalı, -tohum'u anlatmalı ve 80×24'e sığmalı:\n%s", help)
	}
	// Yardımda "-ad N" diye geçen her bayrak bir sayıdır; sekizlik okunsaydı 08 reddedilirdi.
	for _, number := range regexp.MustCompile(`(?m)^ +(-\w+) N\b`).FindAllStringSubmatch(help, -1) {
		p.expect(number[1]+" 08", 0, "", number[1], "08", "-"+number[1]+"=09", "-h")
	}
	for _, args := range [][]string{{"-yok"}, {"---yok"}, {"-tohum"}, {"-tohum", "elma"}, {"-tohum", "-1"}, {"-\x1b[2J"}} {
		stdout, stderr := p.expect(strconv.Quote(strings.Join(args, " ")), 2, "", args...)
		if stdout != "" || !strings.Contains(stderr, strconv.Quote(args[0])) {
			p.t.Errorf("%q: çıktı %q, ileti %q; yalnızca bayrağın adını söyleyen bir ileti bekleniyordu", args, stdout, stderr)
		}
	}
}

func (p program) checkInput(s sample) {
	p.expect("kapalı girdi", 0, "")
	p.expect("çöp", 0, junk())

	first, _ := p.expect("örnek oyun", 0, s.typed)
	if second, _ := p.expect("örnek oyun", 0, s.typed); first == "" || first != second {
		p.t.Errorf("aynı tohum aynı oyunu vermedi:\n%s\n%s", first, second)
	}
	ten, _ := p.expect("-tohum 10", 0, s.typed, "-tohum", "10")
	if got, _ := p.expect("-tohum 010", 0, s.typed, "-tohum", "010"); got != ten {
		p.t.Errorf("-tohum 010, -tohum 10 ile aynı oyunu vermedi:\n%s\nbeklenen:\n%s", got, ten)
	}
	windows := "\uFEFF" + strings.ReplaceAll(s.typed, "\n", "\r\n")
	if got, _ := p.expect("BOM ve CRLF", 0, windows); got != first {
		p.t.Errorf("BOM ve CRLF oyunu değiştirdi:\n%s\nbeklenen:\n%s", got, first)
	}

	huge := strings.Repeat("7", 10<<20) + "\n"
	if s.noPrompt {
		p.expect("10 MB'lık satır", 0, huge)
	} else if _, stderr := p.expect("10 MB'lık satır", 1, huge); !strings.Contains(stderr, "64 KB") {
		p.t.Errorf("10 MB'lık satır: ileti sınırı söylemiyor: %q", stderr)
	}
}

// checkPrompts, örnek oyunu her sorusunda bir kez girdiyi kapatarak, bir kez yeter diyerek keser.
func (p program) checkPrompts(s sample) {
	typed := ""
	for line := range strings.Lines(s.typed) {
		closed, _ := p.expect("kapanan girdi", 0, typed)
		quit, _ := p.expect("yeter", 0, typed+"  YETER \n"+s.typed)
		if !slices.Equal(strings.Fields(closed), strings.Fields(quit)) {
			p.t.Errorf("%q sonrasında yeter, girdinin sonu gibi bitirmeliydi:\n%s\n%s", typed, quit, closed)
		}
		typed += line
	}
}

func junk() string {
	rng := rand.New(rand.NewPCG(1, 0))
	noise := make([]byte, 5000)
	for i := range noise {
		noise[i] = byte(rng.IntN(256))
	}
	return "abc\n²\n-1\n\n%s%d\n\x1b[2J\a\n\x00\n\xff\xfe\n\u009b2J\n" + strings.Repeat("9", 5000) + "\n" + string(noise)
}

// checkClosedPipe, `program | head -1` gibi, okuyanı gitmiş bir çıktıyı dener.
func (p program) checkClosedPipe(s sample, args ...string) {
	reader, writer, err := os.Pipe()
	must(p.t, err)
	must(p.t, reader.Close())
	defer writer.Close()
	var stderr strings.Builder
	cmd := p.command(strings.NewReader(s.typed), args...)
	cmd.Stdout, cmd.Stderr = writer, &stderr
	err = cmd.Run()
	status, _ := cmd.ProcessState.Sys().(syscall.WaitStatus)
	if err != nil && status.Signal() != syscall.SIGPIPE || stderr.Len() > 0 {
		p.t.Errorf("kapalı boru: %v, %q; sessizce bitmeliydi", err, &stderr)
	}
}

func (p program) checkFullDisk(args ...string) {
	full, err := os.OpenFile("/dev/full", os.O_WRONLY, 0)
	must(p.t, err)
	defer full.Close()
	var stderr strings.Builder
	cmd := p.command(nil, args...)
	cmd.Stdout, cmd.Stderr = full, &stderr
	if err := cmd.Run(); cmd.ProcessState.ExitCode() != 1 || !strings.Contains(stderr.String(), "disk") {
		p.t.Errorf("%q, dolu diske: %v, %q; çıkış kodu 1 ve nedenini söyleyen bir ileti bekleniyordu", args, err, &stderr)
	}
}

// checkNoColor, örnek oyunu 80×24 bir terminalde NO_COLOR ile oynar.
func (p program) checkNoColor(s sample) {
	dir := p.t.TempDir()
	term, err := terminal.Start(terminal.Options{Dir: dir, Env: []string{"NO_COLOR=1", "HOME=" + dir}}, p.binary, p.args...)
	must(p.t, err)
	defer term.Close()
	must(p.t, term.Settle())
	must(p.t, term.WaitUntil("ilk ekran", func() bool { return term.Text() != "" }))
	for line := range strings.Lines(s.typed) {
		if !term.Exited() && !term.State().Raw {
			must(p.t, term.Type(strings.TrimSuffix(line, "\n")))
		}
	}
	if code := regexp.MustCompile(`\x1b\[(\d+;)*([349]|10)\d[;m]`).FindString(term.Raw()); code != "" {
		p.t.Errorf("NO_COLOR verilmişken renk kodu yazıldı: %q", code)
	}
}
