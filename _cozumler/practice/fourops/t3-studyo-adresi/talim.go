package talim

// Paket yan klasörde de olsa yolu tam yazılır: modül adı artı klasör yolu.
import "example.com/gogiller/practice/fourops/t3-studyo-adresi/verilen"

func square(n int) verilen.Step {
	return verilen.Times(n, n)
}
