package talim

// Item, fırından çıkan her şeydir.
type Item interface {
	Name() string
}

type simit struct{}

type baklava struct{ pieces int } // kaç dilim olduğu

type box struct{ items []Item } // içindekiler

func (simit) Name() string   { return "simit" }
func (baklava) Name() string { return "baklava" }
func (box) Name() string     { return "kutu" }
