package talim

import "testing"

func TestWeakest(t *testing.T) {
	ghosts := []ghost{{"Paşa", 9}, {"Dadı", 2}, {"Aşçı", 2}, {"Kedi", 5}}
	// İki işaretçi aynı yeri gösteriyorsa eşittir; bir kopyanın adresi buradan geçemez.
	if got := weakest(ghosts); got != &ghosts[1] {
		t.Errorf("weakest(%v) = %v; beklenen, dilimdeki Dadı'nın adresi", ghosts, got)
	}
	if got := weakest(nil); got != nil {
		t.Errorf("weakest(nil) = %v; beklenen nil", got)
	}
}
