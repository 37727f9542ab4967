// Bu dosya bekleyebilir: programı ayrı bir süreçte başlatır, çıkış koduna ve yazdıklarına bakar.
// Çıkış kodlarını 2. bölüm anlatıyor.

package main

import (
	"os"
	"os/exec"
	"runtime"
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
		{"-desen cakar -en 5 -boy 5 -nesil 1", "", 0, ".....\n..O..\n..O..\n..O..\n.....\nNesil 1, nüfus 3\n"},
		{"-desen planor", "", 0, strings.Repeat(".", 64) + "\nNesil 20, nüfus 5\n"},
		{"-en 8192 -boy 3 -nesil 0 -sessiz", "", 0, "Nesil 0, nüfus "},
		{"-desen planor -en 08 -nesil 010", "", 0, "Nesil 10, nüfus 5\n"},
		{"-en 2", "", 2, "-en 3 ile 8192 arasında"},
		{"-boy 8193", "", 2, "-boy 3 ile 8192 arasında"},
		{"-nesil -1", "", 2, "-nesil 0 ile"},
		{"-desen gosper -en 30", "", 2, "desen 36×9 yer istiyor, alan ise 30×22"},
		{"-desen yok.rle", "", 1, "böyle bir dosya yok"},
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

// Linux'taki /dev/full, hep dolu olan bir disk gibi davranır.
func TestFullDisk(t *testing.T) {
	full, err := os.OpenFile("/dev/full", os.O_WRONLY, 0)
	if err != nil || runtime.GOOS != "linux" {
		t.Skip("bu sistemde /dev/full yok")
	}
	defer full.Close()
	for _, arg := range []string{"-sessiz", "-en=1000"} {
		var complaint strings.Builder
		program := exec.Command(os.Args[0], arg)
		program.Env = append(os.Environ(), "GOGILLER_MAIN=1", "GORACE=atexit_sleep_ms=0")
		program.Stdout, program.Stderr = full, &complaint
		if err := program.Run(); program.ProcessState.ExitCode() != 1 || !strings.Contains(complaint.String(), "disk dolmuş") {
			t.Errorf("%s: %q yazdı (%v); çıkış kodu 1 ve dolu disk iletisi bekleniyordu", arg, &complaint, err)
		}
	}
}
