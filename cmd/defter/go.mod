module example.com/gogiller/cmd/defter

go 1.26.0

require (
	example.com/gogiller/internal v0.0.0
	golang.org/x/sys v0.50.0
	golang.org/x/term v0.48.0
)

require (
	github.com/aymanbagabas/go-udiff v0.4.2 // indirect
	github.com/nwaples/rardecode/v2 v2.4.6 // indirect
	golang.org/x/mod v0.43.0 // indirect
	golang.org/x/text v0.44.0 // indirect
)

replace example.com/gogiller/internal => ../../internal

tool example.com/gogiller/cmd/defter
