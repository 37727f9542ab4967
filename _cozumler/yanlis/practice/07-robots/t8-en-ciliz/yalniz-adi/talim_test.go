package talim

import "testing"

func TestWeakest(t *testing.T) {
	ghosts := []ghost{{"Paşa", 9}, {"Dadı", 2}, {"Aşçı", 2}}
	if weakest(ghosts).name != "Dadı" || weakest(nil) != nil {
		t.Error("yanlış hayalet")
	}
}
