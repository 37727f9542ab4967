package sinif

import (
	"crypto/rand"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"testing"
	"time"

	"example.com/gogiller/tools/internal/repo"
)

// benchClass, her biri bütün depoyu teslim eden ve iki dersi çözen n öğrenci kurar.
// Her değişiklik hem öğrenciye hem bu çalıştırmaya özeldir; önbellekten gelemez.
func benchClass(b *testing.B, n int) (teacher, class string) {
	modules, err := repo.Modules(root)
	must(b, err)
	whole := course(b, modules...)
	teacher, class = whole.with(load(b, root, "_cozumler")).write(b, b.TempDir()), b.TempDir()
	for i := range n {
		changes := files{}
		for _, module := range []string{modules[2*i%len(modules)], modules[(2*i+1)%len(modules)]} {
			changes[module+"/alistirma.go"] = solution(b, module) + fmt.Sprintf("\nvar signature = %q\n", rand.Text())
		}
		whole.with(changes).write(b, filepath.Join(class, fmt.Sprint("Örnek ", i)))
	}
	return teacher, class
}

// warmUp, standart kütüphaneyi iki yöntem için de önbelleğe alır.
func warmUp(b *testing.B) {
	teacher, class := benchClass(b, 1)
	timeGrading(b, teacher, class)
	succeed(b, teacher, "go", "test", "./...")
}

// timeGrading, puanla'nın süresini ve defter sürecinin en yüksek belleğini ölçer.
// Alt süreçlerin belleği sayılmaz; aynı anda kaç tane oldukları sınıfa bağlı değildir.
func timeGrading(b *testing.B, teacher, class string) (seconds, peakMB float64) {
	out := b.TempDir()
	cmd := command(teacher, nil, defter, "puanla", "-csv", out+"/a.csv", "-json", out+"/a.json", "-html", out+"/a.html", class)
	start := time.Now()
	must(b, cmd.Start())
	done := make(chan error)
	go func() { done <- cmd.Wait() }()
	highWater := regexp.MustCompile(`VmHWM:\s*(\d+)`)
	for {
		select {
		case err := <-done:
			seconds = time.Since(start).Seconds()
			must(b, err)
			students, _ := os.ReadDir(class)
			if got := len(regexp.MustCompile(`"score": 6,`).FindAllString(text(b, out, "a.json"), -1)); got != len(students) {
				b.Fatalf("%d öğrenci 6 puan aldı; beklenen %d", got, len(students))
			}
			return seconds, peakMB
		case <-time.After(10 * time.Millisecond):
			status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", cmd.Process.Pid))
			if match := highWater.FindSubmatch(status); match != nil {
				kb, _ := strconv.ParseFloat(string(match[1]), 64)
				peakMB = kb / 1024
			}
		}
	}
}

// 30 öğrenci için puanla ile her klasörde `go test ./...` çalıştıran bir döngü.
func BenchmarkVersusLoop(b *testing.B) {
	warmUp(b)
	for b.Loop() {
		teacher, class := benchClass(b, 30)
		grading, _ := timeGrading(b, teacher, class)
		students, err := filepath.Glob(class + "/*")
		must(b, err)
		start := time.Now()
		// Döngü sırayla çalışır ve her öğrenciye aynı işi yapar; ilk üçünden bütününü hesaplarız.
		for _, student := range students[:3] {
			succeed(b, student, "go", "test", "./...")
		}
		loop := time.Since(start).Seconds() * float64(len(students)) / 3
		b.ReportMetric(grading, "puanla-sn")
		b.ReportMetric(loop, "döngü-sn")
		b.ReportMetric(loop/grading, "kat-hızlı")
	}
}

// 30 ve 300 öğrenci için süre ve bellek.
func BenchmarkTenfoldClass(b *testing.B) {
	warmUp(b)
	for b.Loop() {
		var seconds, memory [2]float64
		for i, n := range []int{30, 300} {
			teacher, class := benchClass(b, n)
			seconds[i], memory[i] = timeGrading(b, teacher, class)
			b.ReportMetric(seconds[i], fmt.Sprint(n, "-sn"))
			b.ReportMetric(memory[i], fmt.Sprint(n, "-MB"))
		}
		b.ReportMetric(seconds[1]/seconds[0], "kat-süre")
		b.ReportMetric(memory[1]/memory[0], "kat-bellek")
	}
}
