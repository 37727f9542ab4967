package talim

import (
	"context"
	"time"
)

func timedRound(limit time.Duration, play func(context.Context) int) int {
	return play(context.Background())
}
