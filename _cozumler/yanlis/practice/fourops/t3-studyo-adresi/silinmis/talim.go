package talim

import "example.com/gogiller/practice/fourops/t3-studyo-adresi/verilen"

func square(n int) verilen.Step {
	return verilen.Step{}
}
