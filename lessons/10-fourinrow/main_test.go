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
		{"-hamleler GAGAGB -oner", "", 0, "┘\nÖneri: G\n"},
		{"-sutun 12 -satir 4 -hamleler ıaİaIa -oner", "", 0, "Öneri: I\n"},
		{"-hamleler abbccdcddad", "", 0, "Simitçi kazandı"},
		{"-hamleler ABABA -rakip BİLGİSAYAR", "", 0, "Kalfa, A sütununa"},
		{"-hamleler ABABA -zorluk kolay", "", 0, "Çırak, A sütununa"},
		{"-hamleler ABABA -zorluk zor -rakip insan", "", 0, "Baklavacı, hangi sütun?"},
		{"-hamleler ABABABA -oner", "", 2, "oyun zaten bitmiş"},
		{"-sutun 4 -satir 4 -oner -hamleler " + drawnGame, "", 2, "oyun zaten bitmiş"},
		{"-hamleler DDH", "", 2, "3. hamle oynanamıyor: böyle bir sütun yok"},
		{"-sutun 09 -satir 04 -hamleler ıaİaIa -oner", "", 0, "Öneri: I\n"},
		{"-sutun 3", "", 2, "4 ile 12"},
		{"-satir 13", "", 2, "4 ile 12"},
		{"-rakip kedi", "", 2, "insan ya da bilgisayar"},
		{"-zorluk imkansiz", "", 2, "kolay, orta ya da zor"},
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
