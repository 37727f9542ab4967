// Bu dosya bekleyebilir: programı ayrı bir süreçte başlatır, çıkış koduna ve yazdıklarına bakar.
// Çıkış kodlarını 2. bölüm anlatıyor.

package main

import (
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/fatih/color"
)

// os.Exit testleri de bitirirdi. Bu yüzden test programı kendini ikinci kez başlatır;
// o kopya, testlerin yerine main'i çalıştırır.
func TestMain(m *testing.M) {
	if os.Getenv("GOGILLER_MAIN") != "" {
		main()
		return
	}
	color.NoColor = true // testler terminalde çalışsa da ekranı düz metin olarak okusun
	m.Run()
}

func TestProgram(t *testing.T) {
	tests := []struct {
		args, typed string
		code        int
		want        string
	}{
		{"-h", "", 0, help},
		{"-tohum elma", "", 2, `değeri yanlış: "-tohum"`},
		{"-tohum 08 -h", "", 0, help},
		{"-yok", "", 2, `değeri yanlış: "-yok"`},
		{"fazla", "", 2, `Bunu beklemiyordum: "fazla"`},
		{"", strings.Repeat("a", 70_000), 1, "en çok 64 KB"},
		{"-cizim GİYOTİN", "", 0, "Türkiye"},
		{"-kaynak yok.json", "", 1, `"yok.json": böyle bir dosya yok`},
		{"-kaynak \x1b[2J", "", 1, `"\x1b[2J": `},
		{"-cizim kazan", "", 2, "daragaci ya da giyotin"},
		{"-sun 65536", "", 2, "en çok 65535"},
	}
	for _, test := range tests {
		program := exec.Command(os.Args[0], strings.Fields(test.args)...)
		program.Env = append(os.Environ(), "GOGILLER_MAIN=1", "GORACE=atexit_sleep_ms=0")
		program.Stdin = strings.NewReader(test.typed)
		output, err := program.CombinedOutput()
		if program.ProcessState.ExitCode() != test.code || !strings.Contains(string(output), test.want) {
			t.Errorf("%q: çıkış kodu %d ve %q bekleniyordu (%v):\n%s", test.args, test.code, test.want, err, output)
		}
		if strings.ContainsAny(string(output), "\x1b\a") {
			t.Errorf("%q: boruya renk ya da zil gitmemeliydi: %q", test.args, output)
		}
	}
}
