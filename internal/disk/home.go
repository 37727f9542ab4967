package disk

import (
	"os"
	"path/filepath"
	"strings"
)

// Home, yolun başındaki ~ işaretini ev klasörüne çevirir: ~, ~/benim ya da ~\benim.
// Yol tırnak içindeyse ya da Windows'ta yazıldıysa kabuk bunu yapmamış olabilir.
func Home(path string) string {
	rest, found := strings.CutPrefix(path, "~")
	home, err := os.UserHomeDir()
	switch {
	case !found || err != nil:
		return path
	case strings.HasPrefix(rest, `\`):
		return filepath.Join(home, strings.ReplaceAll(rest, `\`, "/"))
	case rest == "" || rest[0] == '/':
		return filepath.Join(home, rest)
	}
	return path
}
