// Package explain, derleyicinin, go vet'in ve çalışan programın hata iletilerini Türkçe açıklar.
// Dosya okumaz, süreç başlatmaz; tarayıcıda da çalışır.
package explain

import (
	"regexp"
	"sync"
)

// Finding, Go'nun bildirdiği tek bir hatadır.
type Finding struct {
	File         string // Go'nun yazdığı gibi, ama düz bölü çizgileriyle ve baştaki "./" olmadan; boş olabilir
	Line, Column int    // 1'den başlar, bilinmiyorsa 0; sütun baytla sayılır
	Message      string // Go'nun kendi sözleri, girintili devam satırlarıyla
}

// Advice, hatanın Türkçe açıklaması ve çaresidir; tanımadığı ileti için boş döner.
// source, f.File dosyasının bütün metnidir; nil olabilir.
func (f Finding) Advice(source []byte) string {
	r := f.match(source)
	if r == nil {
		return ""
	}
	return r.explain(f.Message)
}

// Rule, Advice'ın kullandığı kuralın adıdır; uyan kural yoksa boş döner.
func (f Finding) Rule(source []byte) string {
	if r := f.match(source); r != nil {
		return r.name
	}
	return ""
}

// Rules, her kuralın adını, Table'da o kural için alıntılanan iletiyle eşler.
func Rules() map[string]string {
	examples := map[string]string{}
	for _, g := range groups {
		for _, r := range g.rules {
			examples[r.name] = r.example
		}
	}
	return examples
}

var patterns sync.Map

// pattern, düzenli ifadeyi ilk gerektiğinde derler: hatasız bir çalıştırma bu bedeli hiç ödemez.
func pattern(expr string) *regexp.Regexp {
	re, ok := patterns.Load(expr)
	if !ok {
		re, _ = patterns.LoadOrStore(expr, regexp.MustCompile(expr))
	}
	return re.(*regexp.Regexp)
}
