package main

import (
	gotesting "testing"

	goplayer "example.com/gogiller/practice/internal/player"
)

// Denetim, programını bu kapıdan başlatır.
func TestMain(m *gotesting.M) { goplayer.Main(m, main) }
