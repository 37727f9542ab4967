package say

import (
	"io/fs"
	"strings"
	"testing"

	"golang.org/x/sys/windows"
)

func TestWindowsCauses(t *testing.T) {
	for err, want := range map[error]string{
		windows.ERROR_SHARING_VIOLATION:    "başka bir programda açık",
		windows.ERROR_LOCK_VIOLATION:       "başka bir programda açık",
		windows.ERROR_USER_MAPPED_FILE:     "başka bir programda açık",
		windows.ERROR_DISK_FULL:            "diskte yer yok",
		windows.ERROR_HANDLE_DISK_FULL:     "diskte yer yok",
		windows.ERROR_DISK_QUOTA_EXCEEDED:  "diskte yer yok",
		windows.ERROR_WRITE_PROTECT:        "disk salt okunur",
		windows.ERROR_ACCESS_DENIED:        "izin yok",
		windows.ERROR_NOT_READY:            "sürücü hazır değil",
		windows.ERROR_INVALID_NAME:         "ad geçersiz",
		windows.ERROR_FILENAME_EXCED_RANGE: "ad çok uzun",
		windows.ERROR_DIRECTORY:            "böyle bir klasör yok",
		windows.ERROR_PATH_NOT_FOUND:       "böyle bir dosya ya da klasör yok",
	} {
		if got := Cause(&fs.PathError{Err: err}); !strings.HasPrefix(got, want) {
			t.Errorf("Cause(%v) = %q; beklenen %q", err, got, want)
		}
	}
}
