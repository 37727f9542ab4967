package talim

import "regexp"

var target = regexp.MustCompile(`[1-9]\d\d$`)

func isTarget(message string) bool {
	return target.MatchString(message)
}
