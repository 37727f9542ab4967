package talim

import (
	"context"
	"errors"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"example.com/gogiller/practice/internal/trial"
)

func TestDenetim(t *testing.T) {
	defer trial.Guard(t)
	for _, test := range []struct {
		words []string
		then  string
		want  error
	}{
		{[]string{"ben", "masumum"}, "kanal kapandı", nil},
		{[]string{"şey", "", "yani"}, "kanal kapandı", nil},
		{nil, "kanal kapandı", nil},
		{[]string{"bir", "varmış"}, "cancel çağrıldı", context.Canceled},
		{[]string{"aslında"}, "süre doldu", context.DeadlineExceeded},
		{nil, "cancel çağrıldı", context.Canceled},
	} {
		trial.Call(t, "lastWords: %q geldi, sonra %s", test.words, test.then)
		// Kabarcığın saati sahtedir: dakikalar beklemeden geçer.
		synctest.Test(t, func(t *testing.T) {
			ctx, cancel := context.WithTimeout(t.Context(), time.Hour)
			defer cancel()
			words, done := make(chan string, len(test.words)), make(chan struct{})
			var got []string
			var err error
			go func() {
				defer close(done)
				defer trial.Guard(t)
				got, err = lastWords(ctx, words)
			}()
			for _, word := range test.words {
				words <- word
				time.Sleep(time.Minute)
			}
			synctest.Wait()
			switch {
			case test.want == nil:
				close(words)
			case errors.Is(test.want, context.Canceled):
				cancel()
				defer close(words)
			default:
				<-ctx.Done()
				defer close(words)
			}
			synctest.Wait()
			select {
			case <-done:
				if !slices.Equal(got, test.words) || !errors.Is(err, test.want) {
					t.Errorf("%q geldi, sonra %s: lastWords = %q, %v; beklenen %q, %v", test.words, test.then, got, err, test.words, test.want)
				}
			default:
				t.Errorf("%q geldi, sonra %s: lastWords hâlâ bekliyor; uyuyup yeniden bakmadan, hemen dönmeliydi", test.words, test.then)
				time.Sleep(time.Minute) // uyuyorsa uyansın; yoksa kabarcık kilitlenme diye çöker
			}
		})
	}
}
