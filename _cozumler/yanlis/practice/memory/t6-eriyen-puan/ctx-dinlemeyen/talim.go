package talim

import (
	"context"
	"time"
)

func melt(ctx context.Context, pairs <-chan int) (int, error) {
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
		}
	}
}
