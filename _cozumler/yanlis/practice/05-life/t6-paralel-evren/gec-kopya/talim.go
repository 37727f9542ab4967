package talim

import "slices"

func whatIf(diary []string, days int, job string) []string {
	return slices.Clone(append(diary[:days], job))
}
