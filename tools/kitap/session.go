package main

import (
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"example.com/gogiller/tools/internal/repo"
	"example.com/gogiller/tools/internal/terminal"
)

// session, oynanmış bir komuttur.
type session struct {
	*terminal.Terminal
	replacements []replacement
	trailer      string // go run'ın, program hatayla bitince yazdığı satır
}

// goNoise, go komutunun önbelleğe ve saate göre değişen çıktısını sabitler.
var goNoise = []replacement{
	{regexp.MustCompile(`(?m)^go: downloading .*\n`), ""},
	{regexp.MustCompile(`(?m)^((?:ok|FAIL) +\S+ +)(?:\(cached\)|\d+\.\d+s)`), "${1}0.01s"},
	{regexp.MustCompile(`(?m)^( *--- \w+: .*) \(\d+\.\d+s\)$`), "$1 (0.00s)"},
}

// runCommand, okurun kökte yazacağı komutu adımlarıyla birlikte oynar.
func (b *book) runCommand(command, steps []string) (session, error) {
	s, err := parseScript(steps)
	if err != nil {
		return session{}, err
	}
	if bar := slices.Index(command, "|"); bar > 0 && command[0] == "echo" {
		text := strings.Join(command[1:bar], " ") + "\n"
		command, s.options.PipeIn = command[bar+1:], true
		s.do(func(t *terminal.Terminal) error { return errors.Join(t.Send(text), t.EndInput()) })
	}
	if len(command) < 2 || command[0] != "go" || slices.Contains(command, "|") {
		return session{}, errors.New(`komut "go …" ya da "echo METİN | go …" biçiminde olmalı`)
	}
	home, err := os.MkdirTemp(b.scratch, "ev")
	if err != nil {
		return session{}, err
	}
	s.options.Dir = b.root
	if s.copy {
		s.options.Dir = filepath.Join(home, "gogiller")
		if err := repo.Copy(b.root, s.options.Dir); err != nil {
			return session{}, err
		}
	}

	// go run'ı atlayıp programı doğrudan çalıştırırız: girdi bekleyen süreç o olmalı.
	direct := len(command) > 2 && command[1] == "run" && strings.HasPrefix(command[2], "./")
	binary, args, env := "go", command[1:], goEnvironment()
	if direct {
		build := b.builder.Binary
		if isStep(path.Clean(command[2])) {
			build = b.stepBinary
		}
		if binary, err = build(path.Clean(command[2])); err != nil {
			return session{}, err
		}
		args, env = command[3:], []string{"HOME=" + home, "TZ=UTC"}
		if s.clipboard {
			env = append(env, "PATH="+filepath.Join(b.scratch, "pano"), "DISPLAY=sahte")
		}
	} else {
		s.options.Timeout = 10 * time.Minute // derleme de bu sürenin içinde
	}
	s.options.Env = append(env, s.options.Env...)
	t, code, err := s.play(binary, args...)
	if err != nil {
		return session{}, err
	}
	result := session{Terminal: t, replacements: slices.Concat([]replacement{
		{regexp.MustCompile(regexp.QuoteMeta(s.options.Dir) + `\b`), "…/gogiller"},
		{regexp.MustCompile(regexp.QuoteMeta(home)), "~"},
	}, goNoise, s.replacements)}
	if direct {
		result.trailer = exitStatus(code)
	}
	return result, s.checkExit(t, code)
}

func exitStatus(code int) string {
	if code == 0 {
		return ""
	}
	return fmt.Sprintf("\nexit status %d", code)
}

// goEnvironment, go komutunun önbelleklerini bulacağı ama ekranı ve panoyu görmeyeceği ortamdır.
func goEnvironment() []string {
	return slices.DeleteFunc(os.Environ(), func(entry string) bool {
		name, _, _ := strings.Cut(entry, "=")
		return slices.Contains([]string{"TERM", "NO_COLOR", "DISPLAY", "WAYLAND_DISPLAY", "GOWORK", "PWD"}, name)
	})
}

// writeFakeClipboard, @pano adımının PATH'e koyduğu, her şeyi yutan xclip'i yazar.
func (b *book) writeFakeClipboard() error {
	dir := filepath.Join(b.scratch, "pano")
	return errors.Join(os.Mkdir(dir, 0o755),
		os.WriteFile(filepath.Join(dir, "xclip"), []byte("#!/bin/sh\nwhile read -r line; do :; done\n"), 0o755))
}

// transcript: <!-- oturum KOMUT, ardından adımlar -->
func (b *book) transcript(d *directive) (output, error) {
	s, err := b.runCommand(d.args, d.steps)
	if err != nil {
		return output{}, err
	}
	return console(d.header, replaceAll(s.Transcript()+s.trailer, s.replacements)), nil
}

var trailingSpace = regexp.MustCompile(`(?m) +$`)

// console, komutu ve çıktısını terminaldeki gibi gösteren bloktur.
func console(command, text string) output {
	text = trailingSpace.ReplaceAllString("$ "+command+"\n"+text, "")
	return output{markdown: fence("text", strings.TrimRight(text, "\n"))}
}

// picture: <!-- resim DOSYA.svg "açıklama" KOMUT, ardından adımlar -->
func (b *book) picture(d *directive) (output, error) {
	if len(d.args) < 3 || path.Ext(d.args[0]) != ".svg" {
		return output{}, errors.New(`beklenen: resim DOSYA.svg "açıklama" KOMUT`)
	}
	file, alt := d.args[0], d.args[1]
	s, err := b.runCommand(d.args[2:], d.steps)
	if err != nil {
		return output{}, err
	}
	if s.Text() == "" {
		return output{}, errors.New("ekran boş; tam ekran programın resmi, program bitmeden çekilir")
	}
	rows := s.Cells()
	for y := range rows {
		for _, r := range s.replacements {
			rows[y] = replaceCells(rows[y], r)
		}
	}
	return output{markdown: fmt.Sprintf("![%s](%s)", alt, file), file: path.Join(d.dir, file), svg: drawSVG(rows, alt)}, nil
}

// replaceCells, değişikliği bir ekran satırına uygular. Yeni metin, yerini aldığı
// ilk hücrenin rengini alır; satırın kalanı gerektiği kadar kayar.
func replaceCells(row []terminal.Cell, r replacement) []terminal.Cell {
	text := terminal.RowText(row)
	var cellAt []int // metindeki her baytın hücresi
	for x, cell := range row {
		cellAt = append(cellAt, slices.Repeat([]int{x}, len(cell.Content))...)
	}
	cellAt = append(cellAt, len(row))
	width := len(row)
	for _, match := range slices.Backward(r.pattern.FindAllStringSubmatchIndex(text, -1)) {
		start, end := cellAt[match[0]], cellAt[match[1]]
		var cells []terminal.Cell
		for _, letter := range string(r.pattern.ExpandString(nil, r.text, text, match)) {
			cells = append(cells, terminal.Cell{Content: string(letter), Width: 1, Style: row[min(start, len(row)-1)].Style})
		}
		row = slices.Concat(row[:start], cells, row[end:])
	}
	return append(row, slices.Repeat([]terminal.Cell{{Content: " ", Width: 1}}, width)...)[:width]
}
