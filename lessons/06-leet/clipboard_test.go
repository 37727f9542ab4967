// Bu dosya bekleyebilir: bulunamayan ya da takılan panoyu sınar.

package main

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/atotto/clipboard"
)

func TestWithin(t *testing.T) {
	tests := []struct {
		takes time.Duration
		err   error
		want  string
	}{
		{0, nil, "<nil>"},
		{0, errors.New("exit status 1"), "panoya yazılamadı"},
		{time.Minute, nil, "pano yanıt vermiyor"},
	}
	// synctest'in içinde saat sahtedir; kimse gerçekten beklemez.
	synctest.Test(t, func(t *testing.T) {
		for _, test := range tests {
			err := within(time.Second, func() error {
				time.Sleep(test.takes)
				return test.err
			})
			if fmt.Sprint(err) != test.want {
				t.Errorf("%v süren ve %v döndüren panoda hata %v; beklenen %s", test.takes, test.err, err, test.want)
			}
		}
		time.Sleep(time.Hour) // takılan pano da işini bitirsin
	})
}

func TestMissingClipboard(t *testing.T) {
	before := clipboard.Unsupported
	defer func() { clipboard.Unsupported = before }()
	clipboard.Unsupported = true
	if err := copyToClipboard("selam"); err == nil || !strings.Contains(err.Error(), "xclip") {
		t.Errorf("pano yokken hata %v; ne kurulacağını söylemesi bekleniyordu", err)
	}
}
