package talim

import (
	"context"
	"testing"
	"testing/synctest"
	"time"

	"example.com/gogiller/practice/internal/trial"
)

func TestDenetim(t *testing.T) {
	defer trial.Guard(t)
	for limit, points := range map[time.Duration]int{time.Minute: 87, 5 * time.Second: 420} {
		trial.Call(t, "timedRound(%v, play)", limit)
		// Kabarcığın saati sahtedir: kimse beklemedikçe ilerlemez.
		synctest.Test(t, func(t *testing.T) {
			defer trial.Guard(t)
			var round context.Context
			got := timedRound(limit, func(ctx context.Context) int {
				round = ctx
				if end, ok := ctx.Deadline(); !ok || time.Until(end) != limit {
					t.Fatalf("timedRound(%v, play): play'e verilen context %v sonra bitmiyor", limit, limit)
				}
				if ctx.Err() != nil {
					t.Fatalf("timedRound(%v, play): context, tur daha başlamadan iptal edilmiş", limit)
				}
				return points
			})
			if round == nil || got != points {
				t.Fatalf("timedRound(%v, play) = %d; beklenen, play'in döndürdüğü %d", limit, got, points)
			}
			if round.Err() == nil {
				t.Fatalf("timedRound(%v, play) döndü ama context hâlâ açık; iptal edilmiş olmalıydı", limit)
			}
		})
		if t.Failed() {
			return
		}
	}
}
