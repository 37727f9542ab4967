package talim

import "testing"

func TestFit(t *testing.T) {
	if fit("Manav", 6) != "Manav" || fit("Manav", 5) != "Manav" || fit("Manav", 4) != "Man." {
		t.Error("tabela yanlış")
	}
}
