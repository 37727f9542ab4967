package talim

import (
	"testing"
	"time"
)

func TestOffer(t *testing.T) {
	if !offer(time.Now)() {
		t.Error("söz hemen bozuldu")
	}
}
