package talim

import (
	"strings"
	"testing"
)

func TestMute(t *testing.T) {
	var out strings.Builder
	err := mute(strings.NewReader("asi: slm\nasi: alo\nkurt: asi sus\nasiye: slm\n"), &out, "asi")
	if err != nil || out.String() != "kurt: asi sus\nasiye: slm\n" {
		t.Error("çıktı yanlış")
	}
}
