package talim

import "errors"

var errCrashed = errors.New("bot çöktü")
