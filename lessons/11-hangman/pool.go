package main

import (
	"cmp"
	"context"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"
)

//go:embed sehirler.json
var builtIn string

const maxName = 36 // harfleri aralıklı yazılınca ekrana sığsın

const shape = `{"countries":[{"name":"…","cities":["…"]}]}`

// "sinif:8080" ya da "okul.edu.tr/sehirler.json" gibi, başı yazılmamış adresler.
var bareAddress = regexp.MustCompile(`:\d+(/|$)|^[\w-]+(\.[\w-]+)+/`)

// pool, şehir havuzudur. json paketi yalnızca büyük harfle başlayan alanları görür;
// ters tırnaklı etiketler, alanın dosyadaki adını söyler.
type pool struct {
	Countries []country `json:"countries"`
}

type country struct {
	Name   string   `json:"name"`
	Cities []string `json:"cities"`
}

// load, havuzu bir adresten ya da dosyadan okur. source boşsa gömülü havuzu verir.
func load(ctx context.Context, source string) (p pool, err error) {
	text := builtIn
	if strings.Contains(source, "://") {
		text, err = fetch(ctx, source)
	} else if source != "" {
		text, err = readText(source)
		if err != nil && bareAddress.MatchString(source) {
			err = fmt.Errorf("%w; bu bir adresse başına http:// ekle", err)
		}
	}
	if err == nil {
		p, err = parsePool(text)
	}
	if err != nil {
		return pool{}, fmt.Errorf("%q: %w", cmp.Or(filepath.ToSlash(source), "sehirler.json"), err)
	}
	return p, nil
}

// parsePool, JSON metnini çözer, denetler ve ülkeleri Türk alfabesine göre sıralar.
func parsePool(text string) (pool, error) {
	var p pool
	if err := json.Unmarshal([]byte(text), &p); err != nil {
		return pool{}, locate(err, text)
	}
	if len(p.Countries) == 0 {
		return pool{}, errors.New("hiç ülke yok; beklenen biçim " + shape)
	}
	for i := range p.Countries {
		if err := p.Countries[i].clean(); err != nil {
			return pool{}, fmt.Errorf("%d. ülke: %w", i+1, err)
		}
	}
	turkish := collate.New(language.Turkish)
	slices.SortStableFunc(p.Countries, func(a, b country) int { return turkish.CompareString(a.Name, b.Name) })
	return p, nil
}

// clean, adları düzeltir; düzeltemeyeceği bir şey bulursa onu söyler.
func (c *country) clean() error {
	c.Name = tidy(c.Name)
	if c.Name == "" || utf8.RuneCountInString(c.Name) > maxName {
		return fmt.Errorf(`"name" 1 ile %d karakter arasında bir ad olmalı`, maxName)
	}
	if len(c.Cities) == 0 {
		return fmt.Errorf(`%s için "cities" listesi eksik ya da boş`, c.Name)
	}
	for i, city := range c.Cities {
		city = tidy(city)
		if spell(city) == "" || utf8.RuneCountInString(city) > maxName {
			return fmt.Errorf("%d. şehir (%.40q) bir Latin harfi içermeli ve %d karakteri geçmemeli", i+1, city, maxName)
		}
		c.Cities[i] = city
	}
	return nil
}

// locate, json paketinin "şu baytta" dediği hatayı "şu satırda" diye anlatır.
func locate(err error, text string) error {
	line := func(offset int64) int { return 1 + strings.Count(text[:max(offset-1, 0)], "\n") }
	if e, ok := errors.AsType[*json.SyntaxError](err); ok {
		return fmt.Errorf("%d. satır: JSON bozuk; tırnağına, virgülüne kadar şu biçimde olmalı: %s", line(e.Offset), shape)
	}
	if e, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fmt.Errorf("%d. satır: değerin türü yanlış; beklenen biçim %s", line(e.Offset), shape)
	}
	return err
}
