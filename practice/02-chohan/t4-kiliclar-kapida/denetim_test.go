package talim

import (
	"testing"

	"example.com/gogiller/practice/internal/trial"
)

func TestDenetim(t *testing.T) {
	defer trial.Guard(t)
	trial.Call(t, "admit(0)")
	if err := admit(0); err != nil {
		t.Errorf("admit(0), iletisi %q olan bir hata döndürdü; hiç hata olmamalıydı", err)
	}
	const want = "kılıçlar kapıda kalır"
	for _, swords := range []int{1, 2, 7} {
		trial.Call(t, "admit(%d)", swords)
		if err := admit(swords); err == nil || err.Error() != want {
			t.Errorf("admit(%d) = %v; beklenen %q hatası", swords, err, want)
		}
	}
}
