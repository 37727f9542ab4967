package talim

import "sync"

type table struct {
	// Locker, Lock ile Unlock metotlarının arayüzüdür. Oyunda burada bir
	// *sync.Mutex durur; denetim ise olanı biteni not eden bir kilit koyar.
	mu   sync.Locker
	open [20]bool // okuyan da yazan da mu'yu tutmalı
}
