package gotest

import (
	"fmt"
	"strings"
	"testing"

	"example.com/gogiller/internal/sandbox"
	"example.com/gogiller/internal/transcript"
)

// events, "eylem paket test çıktı" satırlarını go test -json akışına çevirir; - boş alandır.
func events(lines ...string) string {
	var stream strings.Builder
	for _, line := range lines {
		f := append(strings.SplitN(strings.ReplaceAll(line, " -", " "), " ", 4), "", "")
		fmt.Fprintf(&stream, `{"Action":%q,"Package":%q,"Test":%q,"Output":%q}`+"\n", f[0], f[1], f[2], f[3])
	}
	return stream.String()
}

func TestRead(t *testing.T) {
	type want struct {
		key    Key
		status Status
		stop   transcript.Stop
	}
	for name, test := range map[string]struct {
		result sandbox.Result
		want   []want
	}{
		"adaş testler": {sandbox.Result{Output: events("pass p TestA", "pass q TestA/alt", "fail q TestA", "fail q", "output p - PASS\n", "pass p")},
			[]want{{Key{"p", "TestA"}, Passed, 0}, {Key{"q", "TestA"}, Failed, 0}}},
		"sel": {sandbox.Result{Output: events("skip p TestA", "run p TestB") + `{"Action":"out`, Stopped: sandbox.Flood},
			[]want{{Key{"p", "TestA"}, Skipped, 0}, {Key{"p", "TestB"}, Failed, transcript.Flood}}},
		"testin ortasında çıkış": {sandbox.Result{Output: events("run p TestA", "fail p")}, []want{{Key{"p", "TestA"}, Failed, transcript.Quit}}},
		"init'te çıkış":          {sandbox.Result{Output: events("pass p"), OK: true}, []want{{Key{"p", ""}, Failed, transcript.Quit}}},
	} {
		report := Read(test.result, "/ders")
		var got []want
		for _, r := range report.Results {
			got = append(got, want{r.Key, r.Status, r.Stop})
		}
		if fmt.Sprint(got) != fmt.Sprint(test.want) || !report.Failed {
			t.Errorf("%s: %v, Failed %t; beklenen %v ve kalmış bir sonuç", name, got, report.Failed, test.want)
		}
		if report.repeatable() != (name == "adaş testler") {
			t.Errorf("%s: repeatable = %t", name, report.repeatable())
		}
	}
}

func TestMemo(t *testing.T) {
	for _, name := range []string{"XDG_CACHE_HOME", "HOME", "LocalAppData"} {
		t.Setenv(name, t.TempDir())
	}
	inputs := "ilk"
	job := Job{Dir: "/ders", Args: []string{"."}, Inputs: func() string { return inputs }}
	stored := sandbox.Result{Output: "çıktı\n", OK: true}
	known := func(job Job) bool {
		result, found := openMemo(job).load()
		return found && result == stored
	}
	openMemo(job).store(stored)
	if other := (Job{Dir: job.Dir, Args: []string{"-race"}, Inputs: job.Inputs}); !known(job) || known(other) {
		t.Error("sonuç yalnızca aynı iş için bulunmalıydı")
	}
	if t.Setenv("GOFLAGS", "-tags=baska"); known(job) {
		t.Error("Go'nun ayarı değişince sonuç unutulmalıydı")
	}
	running := openMemo(job)
	inputs = "testler sürerken değişti"
	running.store(stored)
	if inputs = "ilk"; known(job) {
		t.Error("testler sürerken değişen kodun sonucu saklanmamalıydı")
	}
}

func FuzzRead(f *testing.F) {
	f.Add(events("run p TestA/b", "output p TestA ş", "pass p TestA", "pass p"))
	f.Fuzz(func(t *testing.T, stream string) {
		for _, r := range Read(sandbox.Result{Output: stream}, "/ders").Results {
			if strings.Contains(r.Test, "/") || r.Status == "" {
				t.Errorf("%q: alt test ayrı sayıldı ya da sonuçsuz kaldı: %+v", stream, r)
			}
		}
	})
}
