package say

import (
	"errors"
	"io/fs"
	"runtime"
	"syscall"
)

// Windows, ENOSPC gibi adları değil kendi kodlarını verir; aynı sayılar öbür sistemlerde başka şeyler demektir.
var windowsCauses = map[syscall.Errno]string{
	19:   "disk salt okunur",                    // ERROR_WRITE_PROTECT
	21:   "sürücü hazır değil",                  // ERROR_NOT_READY
	32:   held,                                  // ERROR_SHARING_VIOLATION
	33:   held,                                  // ERROR_LOCK_VIOLATION
	39:   "diskte yer yok",                      // ERROR_HANDLE_DISK_FULL
	112:  "diskte yer yok",                      // ERROR_DISK_FULL
	123:  `ad geçersiz; < > : " | ? * içeremez`, // ERROR_INVALID_NAME
	206:  "ad çok uzun",                         // ERROR_FILENAME_EXCED_RANGE
	267:  "böyle bir klasör yok",                // ERROR_DIRECTORY
	1224: held,                                  // ERROR_USER_MAPPED_FILE
	1295: "diskte yer yok",                      // ERROR_DISK_QUOTA_EXCEEDED
}

const held = "başka bir programda açık; onu kapatıp yeniden dene"

// Cause, bir dosya hatasının nedenini Türkçe söyler.
func Cause(err error) string {
	code, _ := errors.AsType[syscall.Errno](err)
	switch {
	case runtime.GOOS == "windows" && windowsCauses[code] != "":
		return windowsCauses[code]
	case errors.Is(err, fs.ErrNotExist):
		return "böyle bir dosya ya da klasör yok"
	case errors.Is(err, fs.ErrPermission):
		return "izin yok"
	case errors.Is(err, fs.ErrExist):
		return "bu adda bir şey zaten var"
	case errors.Is(err, syscall.ENOTDIR):
		return "klasör beklenen yerde bir dosya var"
	case errors.Is(err, syscall.EISDIR):
		return "bu bir klasör"
	case errors.Is(err, syscall.ENOSPC):
		return "diskte yer yok"
	case errors.Is(err, syscall.EROFS):
		return "disk salt okunur"
	case errors.Is(err, syscall.ENAMETOOLONG):
		return "ad çok uzun"
	}
	return err.Error()
}
