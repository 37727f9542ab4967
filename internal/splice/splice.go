// Package splice, bir alıştırma dosyasındaki tek bir alıştırmayı ötekilerden ayırır.
package splice

import "errors"

// Reset, name alıştırması start'taki hâline dönmüş olarak current'ı verir.
func Reset(current, start []byte, name string) []byte { return start }

// Extract, name alıştırmasının çözümünü verir.
func Extract(solution, start []byte, name string) (string, error) {
	return "", errors.ErrUnsupported
}
