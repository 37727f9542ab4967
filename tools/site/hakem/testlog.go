package main

import (
	"encoding/json"
	"regexp"
	"strings"

	"example.com/gogiller/internal/sandbox"
)

// testLog, test programlarının çıktısından `go test -json` komutunun yazacağı satırları kurar.
type testLog struct {
	lines   strings.Builder
	failed  bool
	stopped sandbox.Stop
}

type event struct{ Action, Package, Test, Output string }

func (l *testLog) add(e event) { _ = json.NewEncoder(&l.lines).Encode(e) } // yalnızca yazılar var; hata çıkamaz

func (l *testLog) unbuilt(output string) {
	l.failed = true
	l.add(event{Action: "build-output", Output: output})
}

// -test.v=test2json, testing paketinin kendi satırlarının başına bu baytı koyar.
const marker = "\x16"

var frameLine = regexp.MustCompile(`^(?:=== [A-Z]+|\s*--- (PASS|FAIL|SKIP):) +(\S*)`)

// ran, her yazıyı en son adı geçen teste yazar.
func (l *testLog) ran(name string, end ending) {
	if end.Stop == "memory" {
		// Sayfanın durdurduğu program bir şey yazamaz; nöbetçisinin yazacağı satırı biz ekleriz.
		end.Output += "\nbellek sınırı aşıldı: 512 MB\n"
	}
	test := ""
	for i, piece := range strings.Split(end.Output, marker) {
		line, _, _ := strings.Cut(piece, "\n")
		action := "output"
		if m := frameLine.FindStringSubmatch(line); i > 0 && m != nil {
			// Öğrencinin son satırı yarım kalmış olabilir.
			test, piece = m[2], "\n"+piece
			if m[1] != "" {
				action = strings.ToLower(m[1])
			}
		} else if i > 0 && (line == "PASS" || line == "FAIL") {
			test = ""
		}
		l.add(event{action, name, test, piece})
	}
	if end.Code == 0 && end.Stop == "" {
		l.add(event{Action: "pass", Package: name})
		return
	}
	l.failed = true
	l.add(event{Action: "fail", Package: name})
	if stop, found := map[string]sandbox.Stop{"time": sandbox.TooSlow, "flood": sandbox.Flood}[end.Stop]; found {
		l.stopped = stop
	}
}

func (l *testLog) result() sandbox.Result {
	return sandbox.Result{Output: l.lines.String(), OK: !l.failed, Stopped: l.stopped}
}
