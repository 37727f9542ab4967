// Bu dosya bekleyebilir: alıştırman çöker ya da hiç bitmezse bunun hangi çağrıda ve
// hangi satırda olduğunu söyler. Her derste aynıdır.

package main

// Paketlere takma ad verdik; yoksa senin time ya da path adlı bir fonksiyonun onlarla çakışırdı.
import (
	stdcontext "context"
	"flag"
	"fmt"
	"os"
	stdpath "path"
	stdregexp "regexp"
	stdruntime "runtime"
	stddebug "runtime/debug"
	stdmetrics "runtime/metrics"
	stdpprof "runtime/pprof"
	stdslices "slices"
	stdstrings "strings"
	"testing"
	stdtime "time"
)

// callOnTrial, şu an denenen çağrıdır.
var callOnTrial struct {
	text string
	stop stdcontext.CancelFunc
}

// nowTrying, sıradaki çağrıyı not eder ve başına bir nöbetçi diker.
func nowTrying(t *testing.T, format string, args ...any) {
	if callOnTrial.stop == nil {
		// Yakalanamayan çökmelerde (yığın taşması gibi) çağrıyı Go'nun kendi dökümü gösterir.
		_ = os.Setenv("GODEBUG", os.Getenv("GODEBUG")+",tracebacklabels=1")
		stddebug.SetMaxStack(128 << 20)
	} else {
		callOnTrial.stop()
	}
	call := fmt.Sprintf(format, args...)
	if os.Getenv("GOGILLER_CAGRI") != "" {
		fmt.Printf("\n=== CAGRI %s\n", stdstrings.ReplaceAll(call, "\n", " ")) // defter bu satırı okur
	}
	ctx, stop := stdcontext.WithCancel(t.Context())
	callOnTrial.text, callOnTrial.stop = call, stop
	t.Cleanup(func() { callOnTrial.text = "" })
	stdpprof.SetGoroutineLabels(stdpprof.WithLabels(ctx, stdpprof.Labels("denenen", call)))
	go watchOverCall(ctx, call)
}

// watchOverCall, belleği dolduran ya da dönmeyen çağrıyı programla birlikte durdurur.
// -timeout ile başka bir süre verilmişse saate karışmaz.
func watchOverCall(ctx stdcontext.Context, call string) {
	start, timed := stdtime.Now(), flag.Lookup("test.timeout").Value.String() == "10m0s"
	heap := []stdmetrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
	for stdtime.Sleep(10 * stdtime.Millisecond); ctx.Err() == nil; stdtime.Sleep(10 * stdtime.Millisecond) {
		reason := ""
		if stdmetrics.Read(heap); heap[0].Value.Uint64() > 512<<20 {
			reason = "bellek sınırı aşıldı: 512 MB"
		} else if timed && stdtime.Since(start) > 10*stdtime.Second {
			reason = "süre doldu: sonsuz bir döngü olabilir"
		}
		if reason != "" {
			stacks := make([]byte, 1<<20)
			fmt.Print("\n", mishapReport(reason, call, stacks[:stdruntime.Stack(stacks, true)]))
			os.Exit(1)
		}
	}
}

// failOnCrash, guard'ın yakaladığı çökmeyi anlatır ve testi başarısız sayar.
func failOnCrash(t *testing.T, message string) {
	fmt.Fprint(t.Output(), mishapReport("kodun çöktü: "+message, callOnTrial.text, stddebug.Stack()))
	t.Fail()
}

// mishapReport, yığın dökümünden dersin kendi satırlarını seçer; ilki olayın yeridir.
func mishapReport(reason, call string, stack []byte) string {
	_, here, _, _ := stdruntime.Caller(0)
	frame := stdregexp.MustCompile(`(?m)^\t` + stdregexp.QuoteMeta(stdpath.Dir(here)) + `/(.+\.go:\d+)`)
	var places []string
	for _, match := range frame.FindAllStringSubmatch(string(stack), -1) {
		if !stdstrings.Contains(match[1], "_test.go:") && !stdslices.Contains(places, match[1]) {
			places = append(places, match[1])
		}
	}
	report := reason + "\n"
	if len(places) > 0 {
		report = places[0] + ": " + report
	}
	if len(places) > 1 {
		report += "    oraya götüren satırlar: " + stdstrings.Join(places[1:min(len(places), 4)], ", ") + "\n"
	}
	if call != "" {
		report += "    denenen çağrı: " + call + "\n"
	}
	return report
}
