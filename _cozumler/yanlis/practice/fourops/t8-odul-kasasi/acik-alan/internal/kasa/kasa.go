package kasa

import "errors"

type Safe struct {
	Money int
}

func New(amount int) (*Safe, error) {
	if amount < 0 {
		return nil, errors.New("kasa borçla açılmaz")
	}
	return &Safe{Money: amount}, nil
}

func (s *Safe) Left() int { return s.Money }

func (s *Safe) Pay(amount int) error {
	if amount < 0 {
		return errors.New("ödül eksi olamaz")
	}
	if amount > s.Money {
		return errors.New("kasada o kadar para yok")
	}
	s.Money -= amount
	return nil
}
