package talim

import (
	"testing"

	"example.com/gogiller/practice/internal/trial"
)

// denetimLock, kimseyi bekletmeyen bir kilittir; ne yapılacağını denetim söyler.
type denetimLock struct{ lock, unlock func() }

func (l denetimLock) Lock()   { l.lock() }
func (l denetimLock) Unlock() { l.unlock() }

func TestDenetim(t *testing.T) {
	defer trial.Guard(t)
	for _, test := range []struct {
		call    string
		pos     int
		open    bool
		rivalAt int // rakip, kilidin kaçıncı alınışından hemen önce kartı açar
	}{
		{"kapalı kartta flip(3)", 3, false, 0},
		{"açık kartta flip(12)", 12, true, 0},
		{"rakiple aynı anda flip(7)", 7, false, 1},
		{"rakiple aynı anda flip(19)", 19, false, 2},
	} {
		trial.Call(t, "%s", test.call)
		board := &table{}
		board.open[test.pos] = test.open
		left, held, locks, want := board.open, false, 0, !test.open
		untouched := func() {
			if board.open != left {
				t.Fatalf("%s, masayı kilidi tutmadan değiştirdi", test.call)
			}
		}
		board.mu = denetimLock{
			lock: func() {
				if held {
					t.Fatalf("%s, tuttuğu kilidi yeniden istedi; sonsuza dek beklerdi", test.call)
				}
				untouched()
				if held, locks = true, locks+1; locks == test.rivalAt && !board.open[test.pos] {
					board.open[test.pos], want = true, false
				}
			},
			unlock: func() {
				if !held {
					t.Fatalf("%s, tutmadığı kilidi bıraktı; program çökerdi", test.call)
				}
				left, held = board.open, false
			},
		}
		got := board.flip(test.pos)
		if held {
			t.Fatalf("%s döndü ama masa kilitli kaldı; sıradaki oyuncu sonsuza dek bekler", test.call)
		}
		untouched()
		if got && !want && !test.open {
			t.Fatalf("%s = true; beklenen false: sen kilidi beklerken kartı rakip açmıştı", test.call)
		}
		if got != want {
			t.Fatalf("%s = %t; beklenen %t", test.call, got, want)
		}
		var open [20]bool
		if open[test.pos] = true; board.open != open {
			t.Fatalf("%s döndükten sonra masada yalnızca o kart açık olmalıydı", test.call)
		}
	}
}
