package explain

import (
	"go/scanner"
	"go/token"
	"strings"

	"example.com/gogiller/internal/say"
)

// rule, bir hatayı tanır ve açıklar. Dolu olan bütün koşulları sağlanmalıdır.
type rule struct {
	name    string
	message string           // iletide aranan düzenli ifade
	code    string           // scene.code içinde aranan düzenli ifade
	when    func(scene) bool // düzenli ifadeye sığmayan koşul
	habit   string           // tablo için: ileti tek başına bir şey söylemiyorsa ona yol açan kod
	example string           // tablo için: gerçek bir ileti; atlanan yerlerde … durur
	advice  string           // ${1}, message'ın ilk grubudur; {import}, o addaki standart paketin yolu
}

// scene, hatanın çevresi hakkında bilinenlerdir.
type scene struct {
	file    string
	source  []byte
	subject string // message'ın ilk grubu
	// code, hatalı satırın sözcükleridir: aralarında ve iki uçta birer boşluk durur, yorumlar atılır,
	// yazıların içi boşaltılır. Böylece "while" yazısı while döngüsü sanılmaz. Kaynak yoksa boştur.
	code string
	open int // dosyada açılıp kapanmayan { sayısı
}

// match, hataya uyan ilk kuralı bulur.
func (f Finding) match(source []byte) *rule {
	s := scene{file: f.File, source: source}
	s.code, s.open = scan(source, f.Line)
	for _, g := range groups {
		for i, r := range g.rules {
			m := pattern(r.message).FindStringSubmatch(f.Message)
			if m == nil {
				continue
			}
			s.subject = append(m, "")[1]
			if pattern(r.code).MatchString(s.code) && (r.when == nil || r.when(s)) {
				return &g.rules[i]
			}
		}
	}
	return nil
}

// explain, kuralın öğüdünü iletideki adlarla doldurur.
func (r rule) explain(message string) string {
	m := append(pattern(r.message).FindStringSubmatch(message), "", "")
	return strings.NewReplacer("${1}", say.Clip(say.Line(m[1]), 40), "{import}", importPath(m[1])).Replace(r.advice)
}

func scan(source []byte, line int) (code string, open int) {
	file := token.NewFileSet().AddFile("", -1, len(source))
	var s scanner.Scanner
	s.Init(file, source, nil, 0)
	var words []string
	for pos, tok, text := s.Scan(); tok != token.EOF; pos, tok, text = s.Scan() {
		switch tok {
		case token.LBRACE:
			open++
		case token.RBRACE:
			open--
		case token.STRING:
			text = `""`
		case token.CHAR:
			text = "''"
		}
		if text == "" {
			text = tok.String()
		}
		if text != "\n" && file.PositionFor(pos, false).Line == line {
			words = append(words, text)
		}
	}
	if words == nil {
		return "", open
	}
	return " " + strings.Join(words, " ") + " ", open
}

func inTestFile(s scene) bool { return strings.HasSuffix(s.file, "_test.go") }

func inDrillCheck(s scene) bool {
	return strings.HasSuffix(s.file, "denetim_test.go") || strings.HasSuffix(s.file, "baslat_test.go")
}

func braceLeftOpen(s scene) bool { return s.open > 0 }

func called(s scene) bool { return strings.Contains(s.code, " "+s.subject+" ( ") }

// assigned, adın bir = işaretinin solunda tek başına ya da virgüllü bir listede durduğunu söyler.
func assigned(s scene) bool {
	for _, m := range pattern(`(?:^|for|if|[{;]) ((?:[\pL\d_]+ , )*[\pL\d_]+) = `).FindAllStringSubmatch(s.code, -1) {
		if strings.Contains(" "+m[1]+" ", " "+s.subject+" ") {
			return true
		}
	}
	return false
}

// bareParameter, adın bir fonksiyon başlığında, türü yazılmadan durduğunu söyler.
func bareParameter(s scene) bool {
	m := pattern(`^ func [\pL\d_]+ \( ((?:[\pL\d_]+ , )*[\pL\d_]+) \) `).FindStringSubmatch(s.code)
	return m != nil && strings.Contains(" "+m[1]+" ", " "+s.subject+" ")
}

// rangeIndex, adın bir dilimi ya da yazıyı gezen döngünün tek değişkeni olduğunu söyler.
func rangeIndex(s scene) bool {
	return pattern(`for\s+` + s.subject + `\s*:=\s*range\s+\pL[\pL\d_.]*\s*\{`).Match(s.source)
}

// usedAsPackage, standart bir paketin adını aynı addaki bir değişkenden (list, path) ayırır.
func usedAsPackage(s scene) bool {
	return importPath(s.subject) != "" && (s.code == "" || strings.Contains(s.code, " "+s.subject+" . "))
}

// calledOutsideTests, testin aradığı silinmiş bir sum'ı Python'daki sum'dan ayırır.
func calledOutsideTests(s scene) bool { return called(s) && !inTestFile(s) }
