// Package verilen, yarışmanın sayı kartlarını basar.
package verilen

// Card, üzerinde bir sayı yazan karttır.
type Card struct {
	value int
}

// NewCard, bir kart basar. Basılan kart bir daha değişmez.
func NewCard(value int) Card { return Card{value} }

// Value, kartta yazan sayıdır.
func (c Card) Value() int { return c.value }
