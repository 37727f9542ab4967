package roottest

import (
	"flag"
	"fmt"
	"strings"
	"testing"
)

func TestReadFlags(t *testing.T) {
	for given, want := range map[string]string{
		"timeout=10m0s v=true":      `[] "" 20s; kökte run="" skip=""`,
		"timeout=1m0s count=3":      `[-count=3] "" 1m0s; kökte run="" skip=""`,
		"run=Alistirma":             `[-run Alistirma] "" 20s; kökte run="" skip=""`,
		"run=TestModules/05":        `[] "" 20s; kökte run="TestModules/05" skip=""`,
		"run=TestModules/05/Glider": `[-run Glider] "" 20s; kökte run="TestModules/05" skip=""`,
		"skip=Alistirma":            `[] "Alistirma" 20s; kökte run="" skip=""`,
		"skip=TestModules/memory":   `[] "" 20s; kökte run="" skip="TestModules/memory"`,
		"bench=. cpuprofile=a":      "-bench, -cpuprofile kökten modüllere iletilemiyor",
	} {
		flags := flag.NewFlagSet("", flag.PanicOnError)
		for name := range strings.FieldsSeq("timeout v count run skip bench cpuprofile") {
			flags.String("test."+name, "", "")
		}
		_ = flags.Parse(strings.Fields(strings.ReplaceAll(" "+given, " ", " -test.")))
		o, err := readFlags(flags, "TestModules")
		got := fmt.Sprintf("%v %q %v; kökte run=%q skip=%q", o.args, o.skip, o.timeout, flags.Lookup("test.run").Value, flags.Lookup("test.skip").Value)
		if err != nil {
			got = err.Error()
		}
		if !strings.HasPrefix(got, want) {
			t.Errorf("%s: %s; beklenen %s", given, got, want)
		}
	}
}
