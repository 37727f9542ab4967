// Package kasa, yarışmanın ödül parasını saklar.
package kasa

import "errors"

// Safe, parası hiç eksiye düşmeyen bir kasadır. Sıfır değeri boş kasadır.
type Safe struct {
	left int // küçük harf: onu yalnızca bu paket değiştirebilir
}

// New, içinde amount lira olan bir kasa kurar.
func New(amount int) (*Safe, error) {
	if amount < 0 {
		return nil, errors.New("kasa borçla açılmaz")
	}
	return &Safe{left: amount}, nil
}

// Left, kasada kalan paradır.
func (s *Safe) Left() int { return s.left }

// Pay, ödülü kasadan düşer. Hata verirse kasa olduğu gibi kalır.
func (s *Safe) Pay(amount int) error {
	if amount < 0 {
		return errors.New("ödül eksi olamaz")
	}
	if amount > s.left {
		return errors.New("kasada o kadar para yok")
	}
	s.left -= amount
	return nil
}
