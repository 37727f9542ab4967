package talim

type mood int

const (
	sleepy = iota
	curious
	grumpy
	furious
)

func (m mood) String() string {
	if m < sleepy || m > furious {
		return "tuhaf"
	}
	return []string{"uykulu", "meraklı", "huysuz", "öfkeli"}[m]
}
