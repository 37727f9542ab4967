package main_test

import (
	"context"
	"embed"
	"encoding/json"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"net/url"
	"reflect"
	"regexp"
	"strings"
	"testing"
	"time"
	"unicode"

	"example.com/gogiller/practice/internal/player"
	"example.com/gogiller/practice/internal/trial"
)

type question struct {
	Text   string `json:"soru"`
	Answer string `json:"yanit"`
}

// fields, bir JSON yanıtının alanlarıdır; sayılar float64 olur.
type fields map[string]any

// Denetim vekil sunucu kullanmaz, yönlendirme izlemez: yalnızca programın kendisiyle konuşur.
var client = &http.Client{
	Transport:     &http.Transport{Proxy: nil, DisableKeepAlives: true},
	CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	Timeout:       4 * time.Second,
}

var loopback = regexp.MustCompile(`^(http://127\.0\.0\.1:[1-9]\d{0,4})[/.,!]?(\s|$)`)

// server, çalışan bir yarışmadır.
type server struct {
	*player.Game
	address   string
	questions []question
	note      string // hata iletisinde isteğin yanına yazılır
}

// start, programı yeni sorularla başlatır ve duyurduğu adresi okur.
func start(p *player.Player) server {
	questions := []question{
		{"Saat Kulesi hangi şehrin Konak Meydanı'nda?", "İzmir"},
		{"Üç ülkeye komşu ilimiz hangisi?", "Iğdır"},
		{"Leblebisiyle ünlü ilimiz hangisi?", "Çorum"},
		{"Göbeklitepe nerede?", "Şanlıurfa"},
		{"Selimiye Camii nerede?", "Edirne"},
	}
	rand.Shuffle(len(questions), func(i, j int) { questions[i], questions[j] = questions[j], questions[i] })
	for i := range questions {
		questions[i].Text += fmt.Sprintf(" (%d altın)", 10+rand.IntN(990))
	}
	data, err := json.Marshal(questions)
	if err != nil {
		p.Fail("Sorular hazırlanamadı: %v", err)
	}
	name := fmt.Sprintf("sorular%d.json", rand.IntN(100))
	p.WriteFile(name, string(data))
	g := p.Start(name)
	match := loopback.FindStringSubmatch(g.Line("Adres:"))
	if match == nil {
		g.Fail(`"Adres: http://127.0.0.1:PORT" bekliyordum; PORT, sistemin seçtiği sayı olmalı. Başka bir adrese bağlanmam.`)
	}
	return server{Game: g, address: match[1], questions: questions}
}

// startOnFreePort, portu sistemin seçtiğinden emin olur: sabit bir portta başka bir program duruyor olabilir.
func startOnFreePort(p *player.Player) server {
	first := start(p)
	for range 4 {
		if s := start(p); s.address != first.address {
			return s
		}
	}
	p.Fail("Program her açılışta aynı portu duyuruyor. 127.0.0.1:0'ı dinle; portu sistem seçsin.")
	return server{}
}

func (s server) get(ctx context.Context, path string) (code int, body string, err error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, s.address+path, nil)
	if err != nil {
		return 0, "", err
	}
	response, err := client.Do(request)
	if err != nil {
		return 0, "", err
	}
	defer response.Body.Close()
	data, err := io.ReadAll(io.LimitReader(response.Body, 1<<16))
	return response.StatusCode, strings.TrimSpace(string(data)), err
}

// want, yanıtın durumuna ve verilen alanlarına bakar; gövdeyi döndürür.
func (s server) want(path string, code int, want fields) string {
	expected := fmt.Sprint(code)
	if data, err := json.Marshal(want); err == nil && want != nil {
		expected += " " + string(data)
	}
	gotCode, body, err := s.get(context.Background(), path)
	if err != nil {
		s.Fail("İstek:    GET %s\nYanıt:    gelmedi (%v)\nBeklenen: %s", path+s.note, err, expected)
	}
	var got fields
	ok := gotCode == code && (want == nil || json.Unmarshal([]byte(body), &got) == nil)
	for name, value := range want {
		ok = ok && reflect.DeepEqual(got[name], value)
	}
	if !ok {
		s.Fail("İstek:    GET %s\nYanıt:    %d %.200s\nBeklenen: %s", path+s.note, gotCode, body, expected)
	}
	return body
}

// wantMissing, olmayan soruları ister; path, no dışındaki her şeyi taşır.
func (s server) wantMissing(path string) {
	for _, no := range []string{fmt.Sprint("no=", len(s.questions)+1), "no=0", "no=-1", "no=bir", ""} {
		s.want(strings.TrimRight(path+no, "?&"), http.StatusNotFound, nil)
	}
}

func asking(p *player.Player) {
	s := startOnFreePort(p)
	for i, q := range s.questions {
		path := fmt.Sprint("/soru?no=", i+1)
		if body := s.want(path, http.StatusOK, fields{"soru": q.Text}); strings.Contains(body, q.Answer) {
			s.Fail("İstek:    GET %s\nYanıt:    200 %.200s\nBeklenen: yalnızca soru; %s gizli kalmalıydı", path, body, q.Answer)
		}
	}
	s.wantMissing("/soru?")
	p.WriteFile("bozuk.json", `[{"soru": "Yarım kal`)
	for _, name := range []string{"olmayan.json", "bozuk.json"} {
		if _, code := p.Start(name).Wait(); code != 1 {
			p.Fail("%s için 1 koduyla çıkmanı bekliyordum; program %d koduyla bitti.", name, code)
		}
	}
}

func answering(p *player.Player) {
	s, score := start(p), 0.0
	s.wantMissing("/yanit?tahmin=Van&")
	swapDots := strings.NewReplacer("i", "ı", "ı", "i")
	for i, q := range s.questions {
		lower := strings.ToLowerSpecial(unicode.TurkishCase, q.Answer)
		upper := strings.ToUpperSpecial(unicode.TurkishCase, q.Answer)
		other := s.questions[(i+1)%len(s.questions)].Answer
		for _, guess := range []string{q.Answer, other, lower, upper, swapDots.Replace(lower), ""} {
			right := strings.ToLowerSpecial(unicode.TurkishCase, guess) == lower
			if right {
				score++
			}
			s.note = fmt.Sprintf(" (tahmin %q, dosyadaki yanıt %q)", guess, q.Answer)
			s.want(fmt.Sprintf("/yanit?no=%d&tahmin=%s", i+1, url.QueryEscape(guess)), http.StatusOK, fields{"dogru": right, "puan": score})
		}
	}
}

func phoning(t *testing.T, p *player.Player) {
	s, doing := start(p), ""
	// Ekranda bir satır eksik kalırsa bunun hangi istekte olduğunu da söyleriz.
	defer func() {
		if doing != "" {
			t.Log("İstek: GET " + doing)
		}
	}()
	for i, q := range s.questions {
		path := fmt.Sprintf("/joker?no=%d&ms=%d", i+1, 1+rand.IntN(9))
		body := s.want(path, http.StatusOK, fields{"harf": string([]rune(q.Answer)[0])})
		doing = path + " → 200 " + body
		s.Word("Joker:", "çalıyor")
		s.Word("Joker:", "açıldı")
		doing = ""
	}

	const long = "/joker?no=1&ms=60000"
	ctx, hangUp := context.WithCancel(t.Context())
	defer hangUp()
	go func() { _, _, _ = s.get(ctx, long) }() // yanıtı beklemeden kapatacağız
	doing = long + " (yanıtını bekliyorum)"
	s.Word("Joker:", "çalıyor")
	s.want("/yanit?no=1&tahmin=Atlantis", http.StatusOK, fields{"dogru": false, "puan": 0.0})
	hangUp()
	doing = long + " (yanıtını beklemeden bağlantıyı kapattım; \"Joker: kapandı\" yazmalıydın)"
	s.Word("Joker:", "kapandı")
	doing = ""
	s.wantMissing("/joker?ms=1&")
}

//go:embed *.go
var writtenSources embed.FS

func TestDenetim(t *testing.T) {
	player.Check(t,
		player.Stage{Name: "Soru", Play: asking},
		player.Stage{Name: "Yanıt", Play: answering},
		player.Stage{Name: "Telefon jokeri", Play: func(p *player.Player) { phoning(t, p) }},
	)
	trial.Uses(t, writtenSources, `. Lock (|"sync/atomic"|chan`, "Üç aşama da çalışıyor ama aynı anda gelen iki istek puanı bozabilir; onu koru.")
}
