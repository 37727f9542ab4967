// Package trial, talimlerin denetimlerine yardım eder: kod çöker ya da hiç bitmezse bunun
// hangi çağrıda ve hangi satırda olduğunu söyler. Talimleri çözmek için burayı okuman gerekmez.
package trial

import (
	"context"
	"flag"
	"fmt"
	"os"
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

// current, şu an denenen çağrıdır.
var current struct {
	call string
	stop context.CancelFunc
}

// Call, sıradaki çağrıyı not eder ve başına bir nöbetçi diker. synctest kabarcığının dışında çağrılmalıdır.
func Call(t *testing.T, format string, args ...any) {
	if current.stop == nil {
		// Yakalanamayan çökmelerde (yığın taşması gibi) çağrıyı Go'nun kendi dökümü gösterir.
		_ = os.Setenv("GODEBUG", os.Getenv("GODEBUG")+",tracebacklabels=1")
		debug.SetMaxStack(128 << 20)
	} else {
		current.stop()
	}
	call := fmt.Sprintf(format, args...)
	if os.Getenv("GOGILLER_CAGRI") != "" {
		fmt.Printf("\n=== CAGRI %s\n", strings.ReplaceAll(call, "\n", " ")) // defter bu satırı okur
	}
	ctx, stop := context.WithCancel(t.Context())
	current.call, current.stop = call, stop
	pprof.SetGoroutineLabels(pprof.WithLabels(ctx, pprof.Labels("denenen", call)))
	// -timeout ile başka bir süre verilmişse saate karışmayız.
	go Watch(ctx, call, flag.Lookup("test.timeout").Value.String() == "10m0s")
}

// Watch, ctx bitene dek belleğe, timed ise saate de bakar; sınır aşılırsa programı bitirir.
func Watch(ctx context.Context, call string, timed bool) {
	start, heap := time.Now(), []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
	for time.Sleep(10 * time.Millisecond); ctx.Err() == nil; time.Sleep(10 * time.Millisecond) {
		reason := ""
		if metrics.Read(heap); heap[0].Value.Uint64() > 512<<20 {
			reason = "bellek sınırı aşıldı: 512 MB"
		} else if timed && time.Since(start) > 10*time.Second {
			reason = "süre doldu: sonsuz bir döngü olabilir"
		}
		if reason != "" {
			stacks := make([]byte, 1<<20)
			fmt.Print("\n", Report(reason, call, string(stacks[:runtime.Stack(stacks, true)])))
			os.Exit(1)
		}
	}
}

// Guard, defer ile çağrılır; kod çökerse bunu anlatır ve testi başarısız sayar.
func Guard(t *testing.T) {
	if r := recover(); r != nil {
		fmt.Fprint(t.Output(), Report(fmt.Sprint("kodun çöktü: ", r), current.call, string(debug.Stack())))
		t.Fail()
	}
}

// Görevlerin klasörleri t3-ad ya da p-ad biçimindedir.
var frame = regexp.MustCompile(`(?m)^\t.*/(?:t\d+|p)-[^/]+/(.+\.go:\d+)`)

// Report, yığın dökümünden görevin kendi satırlarını seçer; ilki olayın yeridir.
func Report(reason, call, stack string) string {
	var places []string
	for _, match := range frame.FindAllStringSubmatch(stack, -1) {
		ours := strings.Contains(match[1], "_test.go:") && !strings.HasPrefix(match[1], "talim_test.go:") ||
			strings.Contains(match[1], "internal/trial/") || strings.Contains(match[1], "internal/player/")
		if !ours && !slices.Contains(places, match[1]) {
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
