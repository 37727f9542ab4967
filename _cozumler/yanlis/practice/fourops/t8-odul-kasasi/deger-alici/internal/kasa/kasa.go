package kasa

import "errors"

type Safe struct {
	left int
}

func New(amount int) (*Safe, error) {
	if amount < 0 {
		return nil, errors.New("kasa borçla açılmaz")
	}
	return &Safe{left: amount}, nil
}

func (s Safe) Left() int { return s.left }

func (s Safe) Pay(amount int) error {
	if amount < 0 {
		return errors.New("ödül eksi olamaz")
	}
	if amount > s.left {
		return errors.New("kasada o kadar para yok")
	}
	s.left -= amount
	return nil
}
