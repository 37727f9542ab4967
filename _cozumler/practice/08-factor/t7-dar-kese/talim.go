package talim

type pouch[T any] struct{ items []T }

func (p *pouch[T]) put(item T) { p.items = append(p.items, item) }

func (p *pouch[T]) take() (T, bool) {
	if len(p.items) == 0 {
		var zero T // T bilinmediği için 0 ya da "" yazamayız
		return zero, false
	}
	last := len(p.items) - 1
	item := p.items[last]
	p.items = p.items[:last]
	return item, true
}
