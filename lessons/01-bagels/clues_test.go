package main

import "testing"

func TestCluesAreSorted(t *testing.T) {
	got := clues("321", "123")
	want := "Armut Elma Elma"
	if got != want {
		t.Errorf("clues(%q, %q) = %q; beklenen %q", "321", "123", got, want)
	}
}
