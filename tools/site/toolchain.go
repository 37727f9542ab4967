package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
)

// trims, derleyicinin ve bağlayıcının kaynağında, derlenirken yapılan kısaltmalardır. Hiçbiri üretilen
// programın davranışını değiştirmez; Go'nun başka bir sürümünde tutmayan biri yalnızca aracı büyütür ya da yavaşlatır.
var trims = []struct{ file, pattern, with string }{
	// Başka işlemcilerin kodu indirilmesin.
	{"cmd/compile/main.go", `(?m)^\t"(cmd/compile/internal/(amd64|arm|arm64|loong64|mips|mips64|ppc64|riscv64|s390x|x86)"|\w+": +[^w ]\w+\.Init,)\n`, ""},
	{"cmd/compile/internal/ssa/config.go", `switch arch \{`, `switch "wasm" {`},
	{"cmd/link/main.go", `switch buildcfg\.GOARCH \{`, `switch "wasm" {`},
	// Saate bakmak JavaScript'e gidip gelmektir; derleyici bunu her fonksiyonun her aşamasında yapar.
	{"cmd/compile/internal/ssa/compile.go", `time\.Now\(\)`, "time.Time{}"},
	// Fonksiyonların adları -s ile zaten yazılmaz.
	{"cmd/link/internal/wasm/asm.go", `nameRegexp\.ReplaceAllString\((ldr\.SymName\(fn\)), "_"\)`, "$1"},
	// Program ağdan geçmeyecek; verisindeki sıfırları ayıklamaya değmez.
	{"cmd/link/internal/wasm/asm.go", `const maxNumSegments = \d+`, "maxNumSegments := len(dataSects)"},
	// Tarayıcıda mmap yok. Onun yerine çıktıya baştan yer ayrılır, okunan arşivlerdeki adlar da kopyalanmaz.
	{"cmd/link/internal/ld/outbuf.go", `(return &OutBuf\{\s+arch: arch,)`, "$1 heap: make([]byte, 0, 8<<20),"},
	{"cmd/internal/bio/buf.go", `return data, false, nil`, "return data, true, nil"},
}

// lateArgs, iki araca da eklenen dosyadır. Argümanlarını girdiden bekleyen araç, işi belli olmadan başlatılabilir.
const lateArgs = `package main

import ("io"; "os"; "strings")

func init() {
	if args, _ := io.ReadAll(os.Stdin); len(args) > 0 {
		os.Args = append(os.Args, strings.Split(string(args), "\x00")...)
	}
}
`

// packTools, Go'nun derleyicisini ve bağlayıcısını js/wasm için derler. Yedeklere ihtiyaçları yoktur.
func (s *site) packTools() (compile, link packed, err error) {
	trimmed, err := s.trimOverlay()
	if err != nil {
		return compile, link, err
	}
	dir, err := os.MkdirTemp("", "motor")
	if err != nil {
		return compile, link, err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	err = runIn(s.Root, []string{"GOOS=js", "GOARCH=wasm", "GOFLAGS="}, "go", "build", "-trimpath", "-pgo=off",
		"-overlay", trimmed, "-o", dir, "cmd/compile", "cmd/link")
	pack := func(name string) (p packed) {
		var data []byte
		if err == nil {
			data, err = os.ReadFile(filepath.Join(dir, name))
		}
		if err == nil {
			p, err = s.pack(engineDir, name, data)
		}
		return p
	}
	compile, link = pack("compile"), pack("link")
	return compile, link, err
}

// trimOverlay, kısaltılmış dosyaları go komutuna gösteren -overlay dosyasını yazar.
func (s *site) trimOverlay() (string, error) {
	goroot, err := s.askGo("env", "GOROOT")
	if err != nil {
		return "", err
	}
	replace := map[string]string{}
	for _, tool := range []string{"compile", "link"} {
		if replace[filepath.Join(goroot, "src", "cmd", tool, "browser.go")], err = keep([]byte(lateArgs)); err != nil {
			return "", err
		}
	}
	for _, trim := range trims {
		file := filepath.Join(goroot, "src", filepath.FromSlash(trim.file))
		code, err := os.ReadFile(cmp.Or(replace[file], file))
		if err != nil {
			return "", err
		}
		pattern := regexp.MustCompile(trim.pattern)
		if !pattern.Match(code) {
			fmt.Fprintf(os.Stderr, "Uyarı: %s Go'nun bu sürümünde değişmiş; tarayıcıda derlemek daha yavaş olabilir.\n", trim.file)
		}
		if replace[file], err = keep(pattern.ReplaceAll(code, []byte(trim.with))); err != nil {
			return "", err
		}
	}
	data, err := json.Marshal(map[string]any{"Replace": replace})
	if err != nil {
		return "", err
	}
	return keep(data)
}
