// Talim 6 (hatayı bul): Şaşkın neon.
//
// Neon tabela göz kırparken karakterler sırayla bir yanık, bir sönük duracak:
// ilki yanık, ikincisi sönük... Sönenin yerinde _ görünür. "LOKANTA" güzelce
// "L_K_N_A" oluyor ama "KÖFTECİ" ritmi şaşırıyor. blink'i düzelt.
package talim

func blink(text string) string {
	sign := ""
	for i, r := range text {
		if i%2 == 0 {
			sign += string(r)
		} else {
			sign += "_"
		}
	}
	return sign
}
