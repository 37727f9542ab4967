package gotest

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"example.com/gogiller/internal/sandbox"
	"example.com/gogiller/internal/transcript"
)

// Status, bir testin nasıl bittiğidir. Değerler `go test -json` çıktısındakilerle aynıdır.
type Status string

const (
	Passed  Status = "pass"
	Failed  Status = "fail"
	Skipped Status = "skip"
)

// Key, bir testi öbür paketlerdeki adaşlarından ayırır. Test boşsa paketin kendisidir:
// init ve TestMain gibi, hiçbir teste ait olmayan kod.
type Key struct{ Package, Test string }

// Result, tek bir testin sonucudur. Alt testlerinin çıktısı da onunkine katılır.
type Result struct {
	Key
	Status Status
	transcript.Transcript
}

// Report, bir `go test` çağrısının sonucudur.
type Report struct {
	Failed   bool
	Results  []Result          // başlama sırasıyla; paketin kendisi yalnızca suç ondaysa yer alır
	Build    string            // derleyicinin, vet'in ve go komutunun iletileri
	Coverage map[string]string // paketten "85.0%" gibi bir orana
}

// Find, bir testin sonucunu arar.
func (r Report) Find(key Key) (Result, bool) {
	if i := slices.IndexFunc(r.Results, func(result Result) bool { return result.Key == key }); i >= 0 {
		return r.Results[i], true
	}
	return Result{}, false
}

// repeatable, aynı kodun yine aynı sonucu vereceğini söyler. Süre ve bellek makinenin
// yüküne, go komutunun kendi hataları ağa bağlı olabilir.
func (r Report) repeatable() bool {
	stopped := slices.ContainsFunc(r.Results, func(result Result) bool {
		return result.Stop.Fatal()
	})
	return !stopped && (!r.Failed || len(r.Results) > 0 || strings.HasPrefix(r.Build, "# ") && !strings.Contains(r.Build, "go: "))
}

type event struct {
	Action, Package, Test, Output, FailedBuild string
}

// entry, okunmakta olan bir testin ya da paketin durumudur.
type entry struct {
	key     Key
	status  Status // boşsa başladı ama bitmedi
	output  strings.Builder
	unbuilt bool
}

// Read, dir'de çalışmış `go test -json` komutunun çıktısını okur.
func Read(result sandbox.Result, dir string) Report {
	report := Report{Failed: !result.OK, Coverage: map[string]string{}}
	var build strings.Builder
	var entries []*entry
	index := map[Key]*entry{}
	for line := range strings.Lines(result.Output) {
		var e event
		if !strings.HasPrefix(line, "{") {
			e.Output = line // go komutunun kendi iletileri JSON değildir
		} else if json.Unmarshal([]byte(line), &e) != nil {
			continue // yarıda kesilen son satır
		}
		if e.Package == "" {
			if !strings.HasPrefix(e.Output, "go: downloading ") {
				build.WriteString(e.Output)
			}
			continue
		}
		name, _, isSubtest := strings.Cut(e.Test, "/")
		key := Key{e.Package, name}
		if index[key] == nil {
			index[key] = &entry{key: key}
			entries = append(entries, index[key])
		}
		index[key].output.WriteString(e.Output)
		if status := Status(e.Action); !isSubtest && (status == Passed || status == Failed || status == Skipped) {
			index[key].status, index[key].unbuilt = status, e.FailedBuild != ""
		}
		if share, found := strings.CutPrefix(e.Output, "coverage: "); found && name == "" && strings.Contains(share, "%") {
			report.Coverage[e.Package], _, _ = strings.Cut(share, " ")
		}
	}
	report.Build = build.String()

	limit := Limit(result.Stopped)
	blamed := map[string]bool{} // kalan bir testi olan paketler
	for _, e := range entries {
		if e.key.Test != "" {
			r := Result{e.key, e.status, transcript.Read(e.output.String(), dir)}
			if e.status == "" {
				r.Status, r.Stop = Failed, cmp.Or(r.Stop, limit, transcript.Quit)
			}
			blamed[e.key.Package] = blamed[e.key.Package] || r.Status == Failed
			report.Results = append(report.Results, r)
		}
	}
	for _, e := range entries {
		// init ya da TestMain içindeki os.Exit(0), go test'e PASS demeden "ok" dedirtir.
		output := e.output.String()
		fled := e.status == Passed && !strings.Contains(output, "PASS\n") && !strings.Contains(output, "\t\tcoverage: ") &&
			!strings.Contains(output, "[no test files]")
		if e.key.Test == "" && !e.unbuilt && !blamed[e.key.Package] && (fled || e.status == Failed || e.status == "") {
			r := Result{e.key, Failed, transcript.Read(output, dir)}
			r.Stop = cmp.Or(r.Stop, limit, transcript.Quit)
			report.Failed, report.Results = true, append(report.Results, r)
		}
	}
	if limit != transcript.NotStopped && len(report.Results) == 0 {
		report.Build += "go komutu durduruldu; " + limit.String() + "\n"
	}
	return report
}

// Limit, programı durduran sınırın bir test için ne demek olduğudur.
func Limit(stop sandbox.Stop) transcript.Stop {
	return map[sandbox.Stop]transcript.Stop{sandbox.TooSlow: transcript.TooSlow, sandbox.Flood: transcript.Flood}[stop]
}

// FromVet, go test'in iletilerinde vet bulgusu olduğunu söyler: go, onların üstüne
// "# paket" satırından başka bir de "# [paket]" yazar.
func FromVet(build string) bool { return strings.Contains(build, "\n# [") }
