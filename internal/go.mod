module example.com/gogiller/internal

go 1.26.0

require (
	golang.org/x/mod v0.43.0
	golang.org/x/sys v0.50.0
	golang.org/x/text v0.44.0
)

require github.com/aymanbagabas/go-udiff v0.4.2

require github.com/nwaples/rardecode/v2 v2.4.6
