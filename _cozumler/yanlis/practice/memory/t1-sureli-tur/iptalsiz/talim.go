package talim

import (
	"context"
	"time"
)

func timedRound(limit time.Duration, play func(context.Context) int) int {
	ctx, _ := context.WithTimeout(context.Background(), limit)
	return play(ctx)
}
