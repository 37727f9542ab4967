package talim

import "regexp"

// ^ ile $ olmasa, yazının herhangi bir parçasının uyması yeterdi.
var target = regexp.MustCompile(`^[1-9]\d\d$`)

func isTarget(message string) bool {
	return target.MatchString(message)
}
