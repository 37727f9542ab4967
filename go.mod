module example.com/gogiller

go 1.26.0

require example.com/gogiller/internal v0.0.0

require (
	example.com/gogiller/cmd/defter v0.0.0 // indirect
	github.com/aymanbagabas/go-udiff v0.4.2 // indirect
	github.com/nwaples/rardecode/v2 v2.4.6 // indirect
	golang.org/x/mod v0.43.0 // indirect
	golang.org/x/sys v0.50.0 // indirect
	golang.org/x/term v0.48.0 // indirect
	golang.org/x/text v0.44.0 // indirect
)

// Defter ile paketleri ayrı modüllerdir; böylece `go test ./...` her biri için bir satır yazmaz.
replace (
	example.com/gogiller/cmd/defter => ./cmd/defter
	example.com/gogiller/internal => ./internal
)

tool example.com/gogiller/cmd/defter

// Sitenin kütüphanelerinin içinden Go dosyaları da çıkıyor.
ignore node_modules
