package talim

import (
	"context"
	"time"
)

func melt(ctx context.Context, pairs <-chan int) (int, error) {
	score := 0
	for {
		select {
		case points, ok := <-pairs:
			if !ok {
				return score, nil
			}
			score += points
		case <-time.After(time.Second):
			score--
		case <-ctx.Done():
			return score, ctx.Err()
		}
	}
}
