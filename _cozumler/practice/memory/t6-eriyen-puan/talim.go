package talim

import (
	"context"
	"time"
)

func melt(ctx context.Context, pairs <-chan int) (int, error) {
	// Saat döngünün dışında kurulur; içeride her olayla baştan başlardı.
	ticker := time.NewTicker(time.Second)
	defer ticker.Stop()
	score := 0
	for {
		select {
		case points, ok := <-pairs:
			if !ok {
				return score, nil
			}
			score += points
		case <-ticker.C:
			score--
		case <-ctx.Done():
			return score, ctx.Err()
		}
	}
}
