package scores

import (
	"io/fs"
	"syscall"
	"testing"
)

// Adı _windows_test.go ile biten dosya yalnızca Windows'ta derlenir.
func TestExplainKnowsWindows(t *testing.T) {
	for code, want := range map[syscall.Errno]string{
		5:   "izin yok",                 // ERROR_ACCESS_DENIED
		19:  "disk salt okunur",         // ERROR_WRITE_PROTECT
		32:  "başka bir programda açık", // ERROR_SHARING_VIOLATION
		112: "diskte yer yok",           // ERROR_DISK_FULL
	} {
		if got := explain("", &fs.PathError{Err: code}); got != want {
			t.Errorf("explain(%v) = %q; beklenen %q", code, got, want)
		}
	}
}
