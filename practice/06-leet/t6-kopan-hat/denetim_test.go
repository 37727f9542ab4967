package talim

import (
	"errors"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"example.com/gogiller/practice/internal/trial"
)

func TestDenetim(t *testing.T) {
	defer trial.Guard(t)
	for _, test := range []struct {
		text string
		want []string
	}{{"dıt dıt\ncızzt\n", []string{"dıt dıt", "cızzt"}}, {"lay\n\nlom", []string{"lay", "", "lom"}}, {"", nil}} {
		trial.Call(t, "download(%q)", test.text)
		if got, err := download(strings.NewReader(test.text)); err != nil || !slices.Equal(got, test.want) {
			t.Fatalf("Hat sağlamken download(%q) = %q, %v; beklenen %q, <nil>", test.text, got, err, test.want)
		}
		trial.Call(t, "download(%q, ardından kopan hat)", test.text)
		broken := io.MultiReader(strings.NewReader(test.text), iotest.ErrReader(errors.New("hat koptu")))
		if got, err := download(broken); err == nil {
			t.Fatalf("%q geldikten sonra hat koptu. download = %q, <nil>; bir hata bekliyordum", test.text, got)
		}
	}
}
