package main

import (
	"bufio"
	"encoding/json"
	"io"
	"time"
)

// request, hakemin sayfaya yazdığı bir satırdır; yalnızca bir alanı doludur.
type request struct {
	Imports []string `json:"imports,omitempty"` // bu paketlerin tür bilgisini ver
	Test    *testRun `json:"test,omitempty"`    // derle ve çalıştır
	Answer  *answer  `json:"answer,omitempty"`
}

// testRun, bir paketin test programıdır.
type testRun struct {
	Dir   string   `json:"dir"`
	Tests []string `json:"tests"` // derlemeye girecek test dosyaları
	Args  []string `json:"args"`
	// TimeLimit milisaniyedir. Hesaba dalan bir programda -test.timeout'un saati çalmaz; onu sayfa durdurur.
	TimeLimit int64 `json:"timeLimit"`
}

// ending, test programına ne olduğudur.
type ending struct {
	Build  string // derlenmediyse derleyicinin iletileri
	Output string
	Code   int
	Stop   string // time, memory, flood ya da boş
}

// page, hakemi çalıştıran sayfadır.
type page struct {
	lines chan []byte // girdi bitince kapanır
	out   io.Writer
}

func openPage(in io.Reader, out io.Writer) *page {
	p := &page{lines: make(chan []byte), out: out}
	go func() {
		defer close(p.lines)
		for reader := bufio.NewReaderSize(in, 1<<20); ; {
			line, err := reader.ReadBytes('\n')
			if err != nil {
				return
			}
			p.lines <- line
		}
	}()
	return p
}

func (p *page) send(r request) error { return json.NewEncoder(p.out).Encode(r) }

// headStart, bir derleme hatasının gelmesine yetecek süredir.
const headStart = 250 * time.Millisecond

// call, isteğin yanıtını reply'a okur. Yanıt gecikirse beklerken meanwhile'ı çalıştırır.
func (p *page) call(r request, reply any, meanwhile func()) error {
	if err := p.send(r); err != nil {
		return err
	}
	select {
	case line := <-p.lines:
		return json.Unmarshal(line, reply)
	case <-time.After(headStart):
		meanwhile()
		return json.Unmarshal(<-p.lines, reply)
	}
}
