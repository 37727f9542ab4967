package talim

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"runtime/debug"
	"strings"
	"sync/atomic"
	"testing"

	"example.com/gogiller/practice/internal/trial"
)

func TestDenetim(t *testing.T) {
	type filter = func(io.Reader, io.Writer, string) error
	// dropping, drop'un seçtiği satırları atar; dropped, o ana kadar atılanların sayısıdır.
	dropping := func(drop func(name, message, nick string, dropped int) bool) filter {
		return func(in io.Reader, out io.Writer, nick string) error {
			lines, dropped := bufio.NewScanner(in), 0
			for lines.Scan() {
				if name, message, _ := strings.Cut(lines.Text(), ":"); drop(name, message, nick, dropped) {
					dropped++
				} else if _, err := fmt.Fprintln(out, lines.Text()); err != nil {
					return err
				}
			}
			return lines.Err()
		}
	}
	// Alt test kendi goroutine'inde çalışır; yığınında TestMute'un kendisi görünmez.
	var subtest atomic.Bool
	right := mute
	defer func() { mute = right }()
	mute = func(in io.Reader, out io.Writer, nick string) error {
		if !bytes.Contains(debug.Stack(), []byte(".TestMute(")) {
			subtest.Store(true)
		}
		return right(in, out, nick)
	}
	trial.Catch(t, TestMute, &mute, []trial.Bug[filter]{
		{Story: "Susturulanın yalnızca ilk satırını atıyor.", Code: dropping(func(name, _, nick string, dropped int) bool {
			return name == nick && dropped == 0
		})},
		{Story: "Susturulan bir kez konuşunca ondan sonraki herkesi susturuyor.", Code: dropping(func(name, _, nick string, dropped int) bool {
			return name == nick || dropped > 0
		})},
		{Story: "Mesajında susturulanın adı geçenleri de susturuyor.", Code: dropping(func(name, message, nick string, _ int) bool {
			return name == nick || strings.Contains(message, nick)
		})},
		{Story: "Adının içinde susturulanın adı geçen başka kişileri de susturuyor.", Code: dropping(func(name, _, nick string, _ int) bool {
			return strings.Contains(name, nick)
		})},
	})
	if !t.Failed() && !subtest.Load() {
		t.Error("Bütün bozuk sürümleri yakaladın ama mute'u bir alt testin içinde çağırmadın. Her durumu t.Run ile çalıştır.")
	}
}
