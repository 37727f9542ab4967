// Talim 1 (derlet): Süreli tur.
//
// Turnuvada her turun bir süresi var ama kod derlenmiyor. Düzelt: timedRound,
// play'i en geç limit sonra biten bir context ile çağırıp puanını döndürsün.
// Tur erken biterse saat boşuna işlemesin: timedRound dönerken o context de
// iptal edilmiş olsun.
package talim

import (
	"context"
	"time"
)

func timedRound(limit time.Duration, play func(context.Context) int) int {
	ctx := context.WithTimeout(context.Background(), limit)
	return play(ctx)
}
