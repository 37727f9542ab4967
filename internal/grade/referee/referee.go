// Package referee, öğrencinin kodu ile aynı programa derlenen hakemdir. Bu dosya
// her dersin geçici kopyasına konur ve dersteki her paket onu import eder; böylece
// öğrencinin ilk satırından önce çalışır.
//
// Hakem, her çalıştırmada değişen bir parolayı girdiden okur ve ancak öğretmenin
// testi sonuna kadar çalışıp geçerse ekrana yazar. Puanı çıkış kodu ya da
// "--- PASS" satırı değil, bu parola getirir. Üretilen girdilerin sonuçlarını yalnızca
// bildirir; doğru olup olmadıklarını bu süreçte kimse bilmez.
package referee

import (
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"strings"
	"testing"
	"time"
)

const (
	maxMemory = 512 << 20
	maxStack  = 128 << 20
)

// variable, hakemi göreve çağıran ortam değişkenidir. Kendini alt süreç olarak
// başlatan bir testin girdisine böylece dokunulmaz.
const variable = "DEFTER_HAKEM"

var (
	password string
	seed     uint64
	out      = os.Stdout
)

func init() {
	if os.Getenv(variable) == "" {
		return
	}
	_ = os.Unsetenv(variable)
	input, _ := io.ReadAll(os.Stdin)
	_, _ = fmt.Sscan(string(input), &password, &seed)
	debug.SetMaxStack(maxStack)
	debug.SetMemoryLimit(maxMemory / 2) // toplanmamış çöp yüzünden sınır aşılmasın
	go func() {
		for range time.Tick(10 * time.Millisecond) {
			if read("/memory/classes/heap/objects:bytes")+read("/memory/classes/heap/stacks:bytes") > maxMemory {
				stacks := make([]byte, 1<<16) // hangi satırda olduğu buradan okunur
				fmt.Fprintf(out, "\nbellek sınırı aşıldı: 512 MB\n%s", stacks[:runtime.Stack(stacks, true)])
				os.Exit(1)
			}
		}
	}()
}

// Generator, girdiler üretir ve her biri için try'ı çağırır: call çağrının yazılışıdır, observe
// onu yapar ve sonucunu yazıya döker.
type Generator = func(rng *rand.Rand, try func(call string, observe func() string))

// Run, öğretmenin testini, o geçerse üreteci çalıştırır. generate nil olabilir.
func Run(t *testing.T, test func(*testing.T), generate Generator) {
	// Öğrencinin init'i bayraklarla oynayıp alt testleri atlatmış olabilir.
	if flagValue("test.skip") != "" || strings.Contains(flagValue("test.run"), "/") || testing.Short() || !testing.Verbose() {
		t.Fatal("kod, testin bayraklarını değiştirmiş")
	}
	returned := false
	var observed strings.Builder
	t.Cleanup(func() { // ilk eklenen en son çalışır: alt testler de bitmiş olur
		// GODEBUG=panicnil=1 iken panic(nil), guard'a hiç çökme olmamış gibi görünür.
		if read("/godebug/non-default-behavior/panicnil:events") > 0 {
			t.Error("kod, panic(nil) ile testi yarıda kesti")
		}
		if returned && !t.Failed() && !t.Skipped() {
			fmt.Fprintf(out, "\n%s\n%s", password, &observed)
		}
	})
	test(t)
	if generate != nil && !t.Failed() {
		os.Stdout, os.Stderr = nil, nil // doğru ama geveze bir yanıt çıktı sınırına takılmasın
		defer func() { os.Stdout = out }()
		generate(rand.New(rand.NewPCG(seed, 0)), func(call string, observe func() string) {
			fmt.Fprintf(out, "\n=== CAGRI %s\n", strings.ReplaceAll(call, "\n", " "))
			fmt.Fprintf(&observed, "%s %q %.4000q\n", password, call, safely(observe))
		})
	}
	returned = true
}

func safely(observe func() string) (result string) {
	defer func() {
		if r := recover(); r != nil {
			result = fmt.Sprint("kod çöktü: ", r)
		}
	}()
	return observe()
}

func flagValue(name string) string { return flag.Lookup(name).Value.String() }

func read(metric string) uint64 {
	samples := []metrics.Sample{{Name: metric}}
	if metrics.Read(samples); samples[0].Value.Kind() != metrics.KindUint64 {
		return 0
	}
	return samples[0].Value.Uint64()
}
