// Package parallel, birbirinden bağımsız işleri işlemcilere dağıtır.
package parallel

import (
	"context"
	"runtime"
	"sync"
)

// Each, work(0) … work(n-1) çağrılarını işlemci sayısı kadar goroutine'e dağıtır.
func Each(ctx context.Context, n int, work func(i int)) {
	var wg sync.WaitGroup
	slots := make(chan struct{}, runtime.GOMAXPROCS(0))
	for i := 0; i < n && ctx.Err() == nil; i++ {
		slots <- struct{}{}
		wg.Go(func() {
			defer func() { <-slots }()
			work(i)
		})
	}
	wg.Wait()
}
