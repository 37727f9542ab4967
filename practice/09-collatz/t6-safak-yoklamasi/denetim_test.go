package talim

import (
	"fmt"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"example.com/gogiller/practice/internal/trial"
)

func TestDenetim(t *testing.T) {
	defer trial.Guard(t)
	// Kapalı kanalda dönüp duran kod, aşağıdaki sanal saati durdururdu; onu burada yakalarız.
	closed := make(chan string)
	close(closed)
	trial.Call(t, "rollCall(kapalı kanal, 1ns)")
	for range 64 {
		if got := rollCall((<-chan string)(closed), time.Nanosecond); len(got) > 0 {
			t.Fatalf("rollCall, kapalı ve boş bir kanaldan %q adını duydu; hiç ad duymamalıydı.", got[0])
		}
	}

	pilots := []string{"Ece", "Can", "Naz"}
	for _, test := range []struct {
		story                     string
		speakers, heard           int
		limit, closeAfter, finish time.Duration
	}{
		{"2 saniye arayla üç ad geliyor, kanal 7. saniyede kapanıyor", 3, 3, time.Minute, time.Second, 7 * time.Second},
		{"kimse konuşmuyor, kanal bir saat açık", 0, 0, 3 * time.Second, time.Hour, 3 * time.Second},
		{"2 saniye arayla üç ad geliyor", 3, 2, 5 * time.Second, time.Hour, 5 * time.Second},
	} {
		call := fmt.Sprintf("rollCall(radio, %v); %s", test.limit, test.story)
		trial.Call(t, "%s", call)
		synctest.Test(t, func(t *testing.T) {
			defer trial.Guard(t)
			defer time.Sleep(2 * time.Hour) // telsiz kapanana kadar
			radio, start := make(chan string, len(pilots)), time.Now()
			go func() {
				for _, name := range pilots[:test.speakers] {
					time.Sleep(2 * time.Second)
					radio <- name
				}
				time.Sleep(test.closeAfter)
				close(radio)
			}()
			got, want := rollCall((<-chan string)(radio), test.limit), pilots[:test.heard]
			if took := time.Since(start); !slices.Equal(got, want) || took != test.finish {
				t.Errorf("%s:\n%v sonra %q döndü; %v sonra %q dönmeliydi.", call, took, got, test.finish, want)
			}
		})
	}
}
