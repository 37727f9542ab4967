// Package gotest, `go test -json` komutunu süre, bellek ve çıktı sınırları içinde
// çalıştırır ve sonucunu okur. Kök test de defter de testleri buradan çalıştırır.
package gotest

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"time"

	"example.com/gogiller/internal/sandbox"
	"example.com/gogiller/internal/transcript"
)

const (
	goTimeout = 10 * time.Minute // ilk derleme ve kütüphanelerin indirilmesi de bunun içindedir
	memoryMB  = 1536             // süreç başına
	outputMB  = 32               // JSON olarak; kabaca 200.000 satır
)

// Job, bir `go test` çağrısıdır.
type Job struct {
	Dir     string        // tam yol
	Args    []string      // paketler ve bayraklar
	Alone   bool          // modül go.work'te yok; tek başına derlenir
	Timeout time.Duration // bir paketin testlerine; derleme buna dahil değildir

	// Inputs, sonucun bağlı olduğu her şeyin özetini verir. Doluysa sonuç saklanır ve
	// özet değişmedikçe go komutu yeniden çalıştırılmaz.
	Inputs func() string
	// ReuseFailure, geçmeyen bir sonucun da yeniden kullanılabileceğini söyler.
	ReuseFailure bool
}

// Run, işi çalıştırır. Testlerin kalması hata değildir; Report'a yazılır.
func Run(ctx context.Context, job Job) (Report, error) {
	dir := filepath.ToSlash(job.Dir)
	memo := openMemo(job)
	if result, found := memo.load(); found && (result.OK || job.ReuseFailure) {
		return Read(result, dir), nil
	}
	command := sandbox.Job{
		Args:    append([]string{"go", "test", "-json", "-timeout", job.Timeout.String()}, job.Args...),
		Dir:     job.Dir,
		Env:     append(os.Environ(), "PWD="+job.Dir, transcript.CallVariable+"=1"),
		Timeout: goTimeout + job.Timeout, MemoryMB: memoryMB, OutputMB: outputMB,
	}
	if job.Alone {
		command.Env = append(command.Env, "GOWORK=off")
	}
	if slices.Contains(job.Args, "-race") {
		command.MemoryMB *= 4 // yarış dedektörü her bayt için birkaç bayt daha tutar
	}
	result, err := sandbox.Run(ctx, command)
	if err != nil {
		return Report{}, err
	}
	report := Read(result, dir)
	if report.repeatable() {
		memo.store(result)
	}
	return report, nil
}
