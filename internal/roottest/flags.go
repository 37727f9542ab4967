package roottest

import (
	"flag"
	"fmt"
	"regexp"
	"runtime/debug"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/gogiller/internal/check"
)

// Timeout, -timeout verilmedikçe bir paketin testlerine tanınan süredir.
const Timeout = 20 * time.Second

// options, kök teste verilen bayrakların modüller için ne demek olduğudur.
type options struct {
	args      []string
	run, skip string // modüllerdeki testleri seçen kalıplar
	timeout   time.Duration
	reuse     check.Reuse
	profile   string // -coverprofile
}

// readFlags, test programının bayraklarını okur. Modüllere iletilemeyen bir bayrak hatadır:
// geçen testin çıktısı gösterilmediği için bir uyarıyı kimse görmezdi.
func readFlags(flags *flag.FlagSet, rootTest string) (o options, err error) {
	o.timeout = Timeout
	var refused []string
	flags.Visit(func(f *flag.Flag) {
		name, value := strings.TrimPrefix(f.Name, "test."), f.Value.String()
		switch name {
		case "v", "paniconexit0", "testlogfile", "outputdir", "gocoverdir", "fuzzcachedir":
		case "short", "failfast", "fullpath", "parallel", "cpu":
			o.args = append(o.args, "-"+name+"="+value)
		case "count", "shuffle":
			o.args, o.reuse = append(o.args, "-"+name+"="+value), check.ReuseNone
		case "coverprofile":
			o.profile, o.reuse = value, check.ReuseNone
		case "timeout":
			// Bayrak yazılmasa da go bize on dakika verir.
			if given, _ := time.ParseDuration(value); given != 10*time.Minute && given > 0 {
				o.timeout = given
				_ = f.Value.Set("0") // süre her pakete ayrı tanınır
			}
		case "run":
			value, o.run = split(value, rootTest)
			_ = f.Value.Set(value)
		case "skip":
			value, o.skip = split(value, rootTest)
			if o.skip != "" {
				value = ""
			}
			_ = f.Value.Set(value)
		default:
			refused = append(refused, "-"+name)
		}
	})
	// Yinelemeyi modüller yapar; kök test de yinelerse sayının karesi kadar çalışırlar.
	for name, once := range map[string]string{"test.count": "1", "test.cpu": ""} {
		if f := flags.Lookup(name); f != nil && f.Value.String() != "0" {
			_ = f.Value.Set(once)
		}
	}
	if o.run != "" {
		o.args = append(o.args, "-run", o.run)
	}
	if len(refused) > 0 {
		return o, fmt.Errorf("%s kökten modüllere iletilemiyor. Dersin yoluyla kullan: go test %s … ./lessons/05-life",
			strings.Join(refused, ", "), refused[0])
	}
	return o, nil
}

// split, -run kalıbını kök testin ve modüllerin paylarına ayırır. "TestModules/05/Glider"
// önce modülü, sonra onun testini seçer; kök testi tutmayan kalıp bütünüyle modüllerindir.
func split(pattern, rootTest string) (ours, theirs string) {
	parts := strings.SplitN(pattern, "/", 3)
	if matched, _ := regexp.MatchString(parts[0], rootTest); !matched {
		return "", pattern
	}
	if len(parts) < 3 {
		return pattern, ""
	}
	return parts[0] + "/" + parts[1], parts[2]
}

// buildFlags, kök testin derlendiği bayraklardır; modüller de onlarla derlenir.
func buildFlags() (args []string) {
	if mode := testing.CoverMode(); mode != "" {
		args = append(args, "-covermode="+mode)
	}
	info, ok := debug.ReadBuildInfo()
	if !ok {
		return args
	}
	for _, setting := range info.Settings {
		switch {
		case slices.Contains([]string{"-race", "-msan", "-asan", "-trimpath"}, setting.Key):
			args = append(args, setting.Key)
		case slices.Contains([]string{"-tags", "-gcflags", "-ldflags", "-asmflags"}, setting.Key):
			args = append(args, setting.Key+"="+setting.Value)
		}
	}
	return args
}
