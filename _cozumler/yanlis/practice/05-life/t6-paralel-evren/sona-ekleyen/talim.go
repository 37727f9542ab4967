package talim

import "slices"

func whatIf(diary []string, days int, job string) []string {
	if days == len(diary) {
		return append(diary, job)
	}
	return append(slices.Clone(diary[:days]), job)
}
