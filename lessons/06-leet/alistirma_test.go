package main

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"testing/iotest"
)

func TestAlistirma1(t *testing.T) {
	defer guard(t)
	tests := []struct{ text, want string }{
		{"kuş dili", "kuguş digiligi"},
		{"Işık", "Igışıgık"},
		{"aeıioöuü", "agaegeıgıigiogoögöuguügü"},
		{"AEIİOÖUÜ", "AgaEgeIgıİgiOgoÖgöUguÜgü"},
		{"Pşt, 42!", "Pşt, 42!"},
	}
	for _, test := range tests {
		nowTrying(t, "translate(%q, birdTalk)", test.text)
		if got := translate(test.text, birdTalk); got != test.want {
			t.Errorf("translate(%q, birdTalk) = %q; beklenen %q", test.text, got, test.want)
		}
	}
}

func TestAlistirma2(t *testing.T) {
	defer guard(t)
	tests := []struct{ text, want string }{
		{"asi çocuk 34", "aSi ÇoCuK 34"},
		{"KORSAN", "kOrSaN"},
		{"a1b-c", "a1B-c"},
		{"Iiİı", "ıİiI"},
		{"bal\nbal", "bAl\nbAl"},
	}
	for _, test := range tests {
		nowTrying(t, "translate(%q, zigzag())", test.text)
		if got := translate(test.text, zigzag()); got != test.want {
			t.Errorf("translate(%q, zigzag()) = %q; beklenen %q", test.text, got, test.want)
		}
	}
	nowTrying(t, "art arda iki kez zigzag()")
	first, second := zigzag(), zigzag()
	nowTrying(t, "iki zigzag() çevirmeni a, b, c, d harflerini sırayla çeviriyor")
	if got := first('a') + second('b') + first('c') + second('d'); got != "abCD" {
		t.Errorf("iki çevirmen a, b, c, d harflerini sırayla çevirince %q çıktı; beklenen %q", got, "abCD")
	}
}

func TestAlistirma3(t *testing.T) {
	defer guard(t)
	tests := []struct{ code, want string }{
		{"-.-.. .- -.-- / .. -.-..", "çay iç"},
		{"  ...   ---\r\n...\n", "sos"},
		{"....- ..--- ..--.. / -..-.", "42? /"},
		{"", ""},
	}
	for _, test := range tests {
		nowTrying(t, "unmorse(%q)", test.code)
		// OneByteReader, her Read çağrısında tek bir bayt verir.
		got, err := unmorse(iotest.OneByteReader(strings.NewReader(test.code)))
		if got != test.want || err != nil {
			t.Errorf("unmorse(%q) = %q, %v; beklenen %q, nil", test.code, got, err, test.want)
		}
	}
	nowTrying(t, `unmorse("..")`)
	for range 100 { // map her seferinde başka sırayla gezilir; sonuç şansa kalmamalı
		if got, _ := unmorse(strings.NewReader("..")); got != "i" {
			t.Fatalf(`unmorse("..") = %q; beklenen her seferinde "i"`, got)
		}
	}
	nowTrying(t, `unmorse(".- .-.-.-.-")`)
	if _, err := unmorse(strings.NewReader(".- .-.-.-.-")); err == nil || !strings.Contains(err.Error(), ".-.-.-.-") {
		t.Errorf(`unmorse(".- .-.-.-.-") hatası: %v; bilinmeyen kodu söyleyen bir hata bekleniyordu`, err)
	}
	nowTrying(t, "unmorse(okunamayan bir girdi)")
	if _, err := unmorse(iotest.ErrReader(errors.New("tel koptu"))); err == nil {
		t.Error("girdi okunamadığı hâlde unmorse hata döndürmedi")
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
