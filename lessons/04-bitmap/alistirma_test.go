package main

import (
	"fmt"
	"slices"
	"testing"

	"golang.org/x/text/unicode/norm"
)

func TestAlistirma1(t *testing.T) {
	defer guard(t)
	tests := []struct{ text, want string }{
		{"kitap", "patik"},
		{"şeker", "rekeş"},
		{"", ""},
		{"ay 🥕", "🥕 ya"},
		{"🇹🇷👍🏽", "👍🏽🇹🇷"},
		{"kus\u0327", "s\u0327uk"},
	}
	for _, test := range tests {
		nowTrying(t, "backwards(%q)", test.text)
		// Çengel harfiyle birleşmiş de olabilir; ekranda ikisi aynı görünür.
		if got := backwards(test.text); norm.NFC.String(got) != norm.NFC.String(test.want) {
			t.Errorf("backwards(%q) = %q; beklenen %q", test.text, got, test.want)
		}
	}
}

func TestAlistirma2(t *testing.T) {
	defer guard(t)
	tests := []struct{ lines, want []string }{
		{[]string{"go"}, []string{"+--+", "|go|", "+--+"}},
		{[]string{"şeker", "🥕"}, []string{"+-----+", "|şeker|", "|🥕   |", "+-----+"}},
		{[]string{" ç", "", "👍🏽🥕"}, []string{"+----+", "| ç  |", "|    |", "|👍🏽🥕|", "+----+"}},
		{[]string{"düğün", "kalemi"}, []string{"+------+", "|düğün |", "|kalemi|", "+------+"}},
		{nil, []string{"++", "++"}},
	}
	for _, test := range tests {
		lines := slices.Clone(test.lines)
		nowTrying(t, "frame(%q)", test.lines)
		if got := frame(lines); !slices.Equal(got, test.want) {
			t.Errorf("frame(%q) = %q; beklenen %q", test.lines, got, test.want)
		}
		if !slices.Equal(lines, test.lines) {
			t.Errorf("frame(%q), verilen dilimi değiştirdi: %q", test.lines, lines)
		}
	}
}

func TestAlistirma3(t *testing.T) {
	defer guard(t)
	tests := []struct{ picture, want []string }{
		{[]string{"####", "####", "####"}, []string{"####", "#  #", "####"}},
		{[]string{" #", "###", " #"}, []string{" #", "# #", " #"}},
		{[]string{"##", "#####", "####"}, []string{"##", "# ###", "####"}},
		{[]string{"###", "###", "###", "###"}, []string{"###", "# #", "# #", "###"}},
		{[]string{"#####", "## ##", "#####"}, []string{"#####", "## ##", "#####"}},
		{[]string{"# #", "###", "###", "###", "# #"}, []string{"# #", "###", "# #", "###", "# #"}},
		{[]string{"###", "###", "", "#"}, []string{"###", "###", "", "#"}},
		{[]string{"### ", "###  ", "###"}, []string{"### ", "# #  ", "###"}},
		{[]string{"#####", "#####", "## ##", "#####", "#####"}, []string{"#####", "# # #", "## ##", "# # #", "#####"}},
		{nil, nil},
	}
	for _, test := range tests {
		picture := slices.Clone(test.picture)
		nowTrying(t, "outline(%q)", test.picture)
		if got := outline(picture); !slices.Equal(got, test.want) {
			t.Errorf("outline(%q) = %q; beklenen %q", test.picture, got, test.want)
		}
		if !slices.Equal(picture, test.picture) {
			t.Errorf("outline(%q), verilen dilimi değiştirdi: %q", test.picture, picture)
		}
	}
}

// guard, dokunulmamış alıştırmayı atlar; kod çökerse yalnızca bu testi başarısız sayar.
func guard(t *testing.T) {
	switch r := recover(); r {
	case nil:
	case todo:
		t.Skip(todo)
	default:
		failOnCrash(t, fmt.Sprint(r))
	}
}
