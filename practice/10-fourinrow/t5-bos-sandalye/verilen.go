package talim

// Player, tahtanın başına oturabilen herkestir.
type Player interface {
	Name() string
}

type baker struct{ name string }

func (b *baker) Name() string { return b.name }

// greet, rakibi tanıtır. Rakip nil ise sandalye boştur.
func greet(rival Player) string {
	if rival == nil {
		return "Sandalye boş."
	}
	return "Rakibin: " + rival.Name()
}
