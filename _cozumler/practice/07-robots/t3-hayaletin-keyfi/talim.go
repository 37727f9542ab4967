package talim

type mood int

const (
	sleepy mood = iota
	curious
	grumpy
	furious
)

func (m mood) String() string {
	// Her int bir mood'a çevrilebilir; Go, değerleri bu dört sabitle sınırlamaz.
	if m < sleepy || m > furious {
		return "tuhaf"
	}
	return []string{"uykulu", "meraklı", "huysuz", "öfkeli"}[m]
}
