package say

import (
	"errors"
	"io/fs"
	"syscall"
)

// Cause, bir dosya hatasının nedenini Türkçe söyler.
func Cause(err error) string {
	switch {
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
