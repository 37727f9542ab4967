package talim

import (
	"strings"
	"testing"
)

func TestMute(t *testing.T) {
	t.Run("örnek", func(t *testing.T) {
		var out strings.Builder
		err := mute(strings.NewReader("asi: slm\nkurt: nbr\n"), &out, "asi")
		if err != nil || out.String() != "kurt: nbr\n" {
			t.Error("çıktı yanlış")
		}
	})
}
