// Bu dosya bekleyebilir: alıştırman çöker ya da hiç bitmezse bunun hangi çağrıda ve
// hangi satırda olduğunu söyler. Her derste aynıdır.

package main

import (
	"context"
	"flag"
	"fmt"
	"os"
	"path"
	"regexp"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"runtime/pprof"
	"slices"
	"strings"
	"testing"
	"time"
)

// callOnTrial, şu an denenen çağrıdır.
var callOnTrial struct {
	text string
	stop context.CancelFunc
}

// nowTrying, sıradaki çağrıyı not eder ve başına bir nöbetçi diker.
func nowTrying(t *testing.T, format string, args ...any) {
	if callOnTrial.stop == nil {
		// Yakalanamayan çökmelerde (yığın taşması gibi) çağrıyı Go'nun kendi dökümü gösterir.
		_ = os.Setenv("GODEBUG", os.Getenv("GODEBUG")+",tracebacklabels=1")
		debug.SetMaxStack(128 << 20)
	} else {
		callOnTrial.stop()
	}
	call := fmt.Sprintf(format, args...)
	if os.Getenv("GOGILLER_CAGRI") != "" {
		fmt.Printf("\n=== CAGRI %s\n", strings.ReplaceAll(call, "\n", " ")) // defter bu satırı okur
	}
	ctx, stop := context.WithCancel(t.Context())
	callOnTrial.text, callOnTrial.stop = call, stop
	t.Cleanup(func() { callOnTrial.text = "" })
	pprof.SetGoroutineLabels(pprof.WithLabels(ctx, pprof.Labels("denenen", call)))
	go watchOverCall(ctx, call)
}

// watchOverCall, belleği dolduran ya da dönmeyen çağrıyı programla birlikte durdurur.
// -timeout ile başka bir süre verilmişse saate karışmaz.
func watchOverCall(ctx context.Context, call string) {
	start, timed := time.Now(), flag.Lookup("test.timeout").Value.String() == "10m0s"
	heap := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
	for time.Sleep(10 * time.Millisecond); ctx.Err() == nil; time.Sleep(10 * time.Millisecond) {
		reason := ""
		if metrics.Read(heap); heap[0].Value.Uint64() > 512<<20 {
			reason = "bellek sınırı aşıldı: 512 MB"
		} else if timed && time.Since(start) > 10*time.Second {
			reason = "süre doldu: sonsuz bir döngü olabilir"
		}
		if reason != "" {
			stacks := make([]byte, 1<<20)
			fmt.Print("\n", mishapReport(reason, call, stacks[:runtime.Stack(stacks, true)]))
			os.Exit(1)
		}
	}
}

// failOnCrash, guard'ın yakaladığı çökmeyi anlatır ve testi başarısız sayar.
func failOnCrash(t *testing.T, message string) {
	fmt.Fprint(t.Output(), mishapReport("kodun çöktü: "+message, callOnTrial.text, debug.Stack()))
	t.Fail()
}

// mishapReport, yığın dökümünden dersin kendi satırlarını seçer; ilki olayın yeridir.
func mishapReport(reason, call string, stack []byte) string {
	_, here, _, _ := runtime.Caller(0)
	frame := regexp.MustCompile(`(?m)^\t` + regexp.QuoteMeta(path.Dir(here)) + `/(.+\.go:\d+)`)
	var places []string
	for _, match := range frame.FindAllStringSubmatch(string(stack), -1) {
		if !strings.Contains(match[1], "_test.go:") && !slices.Contains(places, match[1]) {
			places = append(places, match[1])
		}
	}
	report := reason + "\n"
	if len(places) > 0 {
		report = places[0] + ": " + report
	}
	if len(places) > 1 {
		report += "    oraya götüren satırlar: " + strings.Join(places[1:min(len(places), 4)], ", ") + "\n"
	}
	if call != "" {
		report += "    denenen çağrı: " + call + "\n"
	}
	return report
}
