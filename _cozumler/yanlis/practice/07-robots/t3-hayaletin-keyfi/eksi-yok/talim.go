package talim

type mood int

const (
	sleepy mood = iota
	curious
	grumpy
	furious
)

func (m mood) String() string {
	if m > furious {
		return "tuhaf"
	}
	return []string{"uykulu", "meraklı", "huysuz", "öfkeli"}[m]
}
