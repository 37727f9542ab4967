// Package explain, derleyicinin, go vet'in ve çalışma zamanının iletilerini Türkçe açıklar.
package explain

// Finding, Go'nun bildirdiği tek bir hatadır.
type Finding struct {
	File         string
	Line, Column int
	Message      string
}

// Parse, go build, go test ya da go vet çıktısındaki hataları döndürür.
func Parse(output string) []Finding { return nil }

// Advice, hatanın Türkçe açıklamasıdır.
func (f Finding) Advice(source []byte) string { return "" }

// Describe, hatayı terminal için yazar.
func (f Finding) Describe(source []byte) string { return f.Message }

// Table, öğrenci rehberindeki tablolardır.
func Table() string { return "" }
