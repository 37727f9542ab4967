package trial

import (
	"os"
	"testing"
)

func TestPasses(t *testing.T) {
	screen := os.Stdout
	for name, test := range map[string]struct {
		run  func(*testing.T)
		want bool
	}{
		"geçen":           {func(*testing.T) {}, true},
		"kalan":           {func(t *testing.T) { t.Fatal("olmadı") }, false},
		"alt testi kalan": {func(t *testing.T) { t.Run("alt", func(t *testing.T) { t.Error("olmadı") }) }, false},
		"çöken":           {func(*testing.T) { panic("eyvah") }, false},
	} {
		if got := passes(test.run); got != test.want || os.Stdout != screen {
			t.Errorf("%s test için passes = %t; beklenen %t", name, got, test.want)
		}
	}
}

func TestReport(t *testing.T) {
	const stack = "\t/go/src/a.go:1\n\t/x/practice/05-life/t3-ad/talim.go:7 +0x1\n\t/x/practice/05-life/t3-ad/denetim_test.go:9\n"
	if got, want := Report("çöktü", "f()", stack), "talim.go:7: çöktü\n    denenen çağrı: f()\n"; got != want {
		t.Errorf("Report = %q; beklenen %q", got, want)
	}
}
