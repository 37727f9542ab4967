package transcript

import (
	"reflect"
	"strings"
	"testing"
)

const stacks = "\n\ngoroutine 7 [running]:\nx.f()\n\t/go/src/sort.go:3 +0x1\nx.g()\n\t/ders/a b.go:12 +0x1\nx.T()\n\t/ders/a_test.go:5\n"

var here = []Place{{"a b.go", 12}}

var outputs = map[string]struct {
	output string
	want   Transcript
}{
	"ileti ve devamı": {"=== RUN   TestA\r\n    a_test.go:3: yanlış\n        devamı\n--- FAIL: TestA (0.00s)\nFAIL\n",
		Transcript{Messages: []string{"a_test.go:3: yanlış\ndevamı"}}},
	"ters giden çağrının yazdırdıkları": {"\n=== CAGRI f(1)\nbir\n\n=== CAGRI f(2)\niki    a_test.go:3: yanlış\n\n=== CAGRI f(3)\nüç\n",
		Transcript{Messages: []string{"a_test.go:3: yanlış"}, Prints: []string{"iki"}, Call: "f(3)"}},
	"yazdırılan panic çökme değildir": {"panic: şaka\n", Transcript{Prints: []string{"panic: şaka"}}},
	"guard'ın yakaladığı": {"\n=== CAGRI f(1)\n    a.go:4: kodun çöktü: eyvah\n        oraya götüren satırlar: b.go:5, c.go:6\n        denenen çağrı: f(1)\n",
		Transcript{Stop: Caught, Crash: "eyvah", Call: "f(1)", Places: []Place{{"a.go", 4}, {"b.go", 5}, {"c.go", 6}}}},
	"öğretmenin eski guard'ı":      {"    a_test.go:68: kodun çöktü: eyvah\n", Transcript{Stop: Caught, Crash: "eyvah"}},
	"nöbetçinin durdurduğu":        {"\na.go:4: bellek sınırı aşıldı: 512 MB\n    denenen çağrı: f(1)\n", Transcript{Stop: NoMemory, Places: []Place{{"a.go", 4}}}},
	"goroutine'de çökme":           {"panic: eyvah [recovered, repanicked]" + stacks, Transcript{Stop: Panic, Crash: "panic: eyvah", Places: here}},
	"süre":                         {"panic: test timed out after 10s" + stacks, Transcript{Stop: TooSlow, Places: here}},
	"bellek":                       {"runtime: out of memory: cannot allocate\nfatal error: out of memory" + stacks, Transcript{Stop: NoMemory, Places: here}},
	"çöp toplayıcıda biten bellek": {"SIGSEGV: segmentation violation\nPC=0x1 m=0" + stacks, Transcript{Stop: NoMemory, Places: here}},
	"yığın": {"runtime: goroutine stack exceeds 1-byte limit\nfatal error: stack overflow" + stacks,
		Transcript{Stop: Overflow, Crash: "fatal error: stack overflow", Places: here}},
}

func TestRead(t *testing.T) {
	for name, test := range outputs {
		if got := Read(test.output, "/ders"); !reflect.DeepEqual(got, test.want) {
			t.Errorf("%s: Read = %#v; beklenen %#v", name, got, test.want)
		}
	}
}

func TestTell(t *testing.T) {
	source := func(string) []byte { return []byte("package main\nvar x = s[3]\n") }
	got := Read("=== CAGRI f(1)\n\x1b[2J\n    a_test.go:3: yanlış\n    a.go:2: kodun çöktü: runtime error: index out of range [3] with length 3\n", "/").Tell(source, 2)
	for _, want := range []string{"kodun çöktü\ndenenen çağrı: f(1)\na.go:2: runtime error", "var x = s[3]", "\nyanlış\n", "yazdırdıkları:\n  \uFFFD[2J"} {
		if !strings.Contains(got, want) {
			t.Errorf("Tell içinde %q yok:\n%s", want, got)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, test := range outputs {
		f.Add(test.output)
	}
	f.Fuzz(func(t *testing.T, output string) {
		if told := Read(output, "/ders").Tell(func(string) []byte { return nil }, 2); strings.ContainsAny(told, "\x1b\a\r") {
			t.Errorf("%q terminale komut gönderdi: %q", output, told)
		}
	})
}
