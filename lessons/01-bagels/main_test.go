// Bu dosya bekleyebilir: programı ayrı bir süreçte başlatır, çıkış koduna ve yazdıklarına bakar.
// Çıkış kodlarını 2. bölüm anlatıyor.

package main

import (
	"os"
	"os/exec"
	"strings"
	"testing"
)

// os.Exit testleri de bitirirdi. Bu yüzden test programı kendini ikinci kez başlatır;
// o kopya, testlerin yerine main'i çalıştırır.
func TestMain(m *testing.M) {
	if os.Getenv("GOGILLER_MAIN") != "" {
		main()
		return
	}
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
		{"-tohum 7", "916\n", 0, "1 tahminde bildin"},
		{"-basamak 10 -hak 100", "0\n", 0, "(100 hakkın var): Yan yana 10 rakam"},
		{"-basamak 1 -hak 1", "0\n", 0, "hakkın bitti"},
		{"-hak 08", "", 0, "(8 hakkın var)"},
		{"-hak=010", "", 0, "(10 hakkın var)"},
		{"-hak +010", "", 0, "(10 hakkın var)"},
		{"-hak 0x10", "", 0, "(16 hakkın var)"},
		{"-basamak 0", "", 2, "1 ile 10 arasında"},
		{"-basamak 11", "", 2, "1 ile 10 arasında"},
		{"-hak 0", "", 2, "1 ile 100 arasında"},
		{"-hak 101", "", 2, "1 ile 100 arasında"},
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
