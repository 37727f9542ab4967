package talim

import (
	"context"
	"time"
)

func timedRound(limit time.Duration, play func(context.Context) int) int {
	ctx, cancel := context.WithTimeout(context.Background(), limit)
	defer cancel() // tur nasıl biterse bitsin saat durur
	return play(ctx)
}
