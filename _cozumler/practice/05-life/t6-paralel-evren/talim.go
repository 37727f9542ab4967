package talim

import "slices"

func whatIf(diary []string, days int, job string) []string {
	past := slices.Clone(diary[:days]) // kopyalamasaydık append ertesi günün üstüne yazardı
	return append(past, job)
}
