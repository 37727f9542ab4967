package talim

import (
	"strings"
	"testing"
)

func TestMute(t *testing.T) {
	// Kuralın her sözüne bir alt test: biri kalırsa neyin bozulduğunu adı söyler.
	tests := []struct{ name, chat, want string }{
		{"bütün satırları gider", "asi: slm\nasi: kimse yok mu\n", ""},
		{"başkaları kalır", "kurt: slm\nasi: slm\nkurt: nbr\n", "kurt: slm\nkurt: nbr\n"},
		{"ondan söz edilebilir", "kurt: asi nerede\n", "kurt: asi nerede\n"},
		{"benzer ad susmaz", "asiye: slm\n", "asiye: slm\n"},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			var out strings.Builder
			if err := mute(strings.NewReader(test.chat), &out, "asi"); err != nil {
				t.Fatalf("mute hata verdi: %v", err)
			}
			if got := out.String(); got != test.want {
				t.Errorf("mute(%q) = %q; beklenen %q", test.chat, got, test.want)
			}
		})
	}
}
