// Bu dosya bekleyebilir: sahte bir klavyeyle, zarlara önceden bakarak bütün oyunu oynar.
// Tablolu testleri 3. bölüm anlatıyor.

package main

import (
	"bufio"
	"io"
	"math/rand/v2"
	"strings"
	"testing"
)

// keyboard, verilen metni oyuncu yazmış gibi okutur.
func keyboard(typed string) *bufio.Scanner {
	return bufio.NewScanner(strings.NewReader(typed))
}

// cheat, aynı tohumla zarlara önceden bakar. Satırlardaki ilk "BİL" yerine ilk atışın
// doğru yanıtını, "ŞAŞ" yerine yanlış yanıtını koyar; sonrakiler de böyle sürer.
func cheat(typed string) string {
	rng := rand.New(rand.NewPCG(1, 0))
	lines := strings.Split(typed, "\n")
	for i, line := range lines {
		if line == "BİL" || line == "ŞAŞ" {
			a, b := roll(rng)
			lines[i] = "tek"
			if (a%2 == b%2) == (line == "BİL") {
				lines[i] = "çift"
			}
		}
	}
	return strings.Join(lines, "\n")
}

func TestPlay(t *testing.T) {
	tests := []struct{ name, typed, want string }{
		{"mutfak payını söyler", "50\nBİL\n", "Mutfağa 5, sana 45 suşi.\n\nTabağında 145 suşi var."},
		{"kaybeden bahsi kadar öder", "30\nŞAŞ\n", "\n70 suşini paket"},
		{"tabak boşalır", "50\nBİL\n145\nŞAŞ\n1\n", "145 suşini afiyetle yiyorum.\n\nTabağın bomboş"},
		{"son suşiyle oynanır", "99\nŞAŞ\n1\nBİL\n", "\n2 suşini paket"},
		{"tabak taşmadan oyun biter", strings.Repeat("hepsi\nBİL\n", 100), "pirinç kalmadı"},
		{"bahiste sayonara", "SAYONARA\n50\nBİL\n", "\n100 suşini paket"},
		{"bahiste sayanora", "sayanora\n50\nBİL\n", "\n100 suşini paket"},
		{"tahminde sayonara", "50\nSayonara\nBİL\n", "\n100 suşini paket"},
		{"tahminde sayanora", "50\nsayanora\nBİL\n", "\n100 suşini paket"},
		{"bahiste yeter", "yeter\n50\nBİL\n", "\n100 suşini paket"},
		{"tahminde yeter", "50\nyeter\nBİL\n", "\n100 suşini paket"},
		{"girdi bahiste biter", "", "\n100 suşini paket"},
		{"girdi tahminde biter", "50", "\n100 suşini paket"},
		{"yanlış bahis uyarılır", "500\n", "1 ile 100 arasında"},
		{"yanlış tahmin uyarılır", "50\nbelki\n", "ya çift (cho) ya tek (han)"},
		{"yanlış yanıt suşi yemez", "500\n0\nabc\n²\n-1\n\n50\nbelki\nBİL\n", "\n145 suşini paket"},
		{"Windows satır sonu", "42\r\nŞAŞ\n", "\n58 suşini paket"},
		{"BOM, boşluk ve bitmemiş satır", "\uFEFF  42 \nŞAŞ", "\n58 suşini paket"},
	}
	for _, test := range tests {
		var screen strings.Builder
		play(keyboard(cheat(test.typed)), &screen, rand.New(rand.NewPCG(1, 0)), 100, "")
		if !strings.Contains(screen.String(), test.want) {
			t.Errorf("%s: ekranda %q bekleniyordu:\n%s", test.name, test.want, screen.String())
		}
	}
}

func TestPlayStopsAtABillion(t *testing.T) {
	var screen strings.Builder
	play(keyboard(cheat("1\nBİL\n1\nŞAŞ\n")), &screen, rand.New(rand.NewPCG(1, 0)), 999_999_999, "")
	if want := "Tam 1000000000 suşi!"; !strings.Contains(screen.String(), want) {
		t.Errorf("ekranda %q bekleniyordu:\n%s", want, screen.String())
	}
}

func TestReveal(t *testing.T) {
	tests := []struct {
		a, b   int
		even   bool
		change int
		ending string
	}{
		{1, 3, true, 18, "san\n\aÇın! Toplam 4, bildin. Mutfağa 2, sana 18 suşi.\n"},
		{2, 3, false, 18, "san\n\aÇın! Toplam 5, bildin. Mutfağa 2, sana 18 suşi.\n"},
		{2, 3, true, -20, "san\nToplam 5, bilemedin. 20 suşini afiyetle yiyorum.\n"},
		{6, 6, false, -20, "öğrendim.\nToplam 12, bilemedin. 20 suşini afiyetle yiyorum.\n"},
	}
	for _, test := range tests {
		var screen strings.Builder
		if got := reveal(&screen, test.a, test.b, 20, test.even, "\a"); got != test.change {
			t.Errorf("zarlar %d ve %d, çift dedi: %t; reveal = %d; beklenen %d", test.a, test.b, test.even, got, test.change)
		}
		if !strings.HasSuffix(screen.String(), test.ending) {
			t.Errorf("ekran %q ile bitmeliydi:\n%s", test.ending, screen.String())
		}
	}
}

func TestAskCall(t *testing.T) {
	tests := map[string]bool{
		"çift": true, "ÇİFT": true, "cift": true, "CIFT": true, "Cho": true, "ç": true,
		"tek": false, "TEK": false, "han": false, "t": false, "h": false,
		"\n2\nçiftlik\nçift tek\ntek": false,
	}
	for typed, want := range tests {
		if got, ok := askCall(keyboard(typed), io.Discard); got != want || !ok {
			t.Errorf("%q yazınca askCall = %t, %t; beklenen %t, true", typed, got, ok, want)
		}
	}
}
