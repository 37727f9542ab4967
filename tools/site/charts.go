package main

import (
	"encoding/json"
	"fmt"
	"html"
	"html/template"
	"os"
	"os/exec"
	"regexp"
	"strings"
)

// flowchart, kitaptaki bir Mermaid akış şemasıdır. Mermaid ancak bir tarayıcıda çizer; okumak ise JavaScript
// istememeli. Kitabın kullandığı kadarını Graphviz'in diline çevirir, siteyi yazarken çizdiririz.
type flowchart struct {
	page  *page
	dot   string
	words string // şemayı göremeyen okur için, ok ok
}

var (
	chartNode  = regexp.MustCompile(`^(\w+)(?:([(\[{/]+)"([^"]*)"[)\]}/]+)?$`)
	chartArrow = regexp.MustCompile(` (?:-- "?([^"]+?)"? )?--> `)
	// Karar kutusu altıgendir: baklava, içindeki cümleyi sığdırmak için çok büyür.
	chartShapes = map[string]string{
		"[": `shape=box`, "([": `shape=box style=rounded class=end`, "{": `shape=hexagon class=choice margin=".06,.02"`, "[/": `shape=parallelogram margin=0`,
	}
)

// parseChart, şemayı çevirir; tanımadığı bir yazılış görürse ok false olur.
func parseChart(source string) (chart flowchart, ok bool) {
	header, body, _ := strings.Cut(strings.TrimSpace(source), "\n")
	direction := map[string]string{"flowchart TD": "TB", "flowchart LR": "LR"}[header]
	dot := "digraph { bgcolor=transparent rankdir=" + direction + " ranksep=.3 nodesep=.25\n" +
		"node [shape=box fontname=Helvetica fontsize=11 height=.4 margin=\".15,.06\"] edge [fontname=Helvetica fontsize=10 arrowsize=.7]\n"
	labels := map[string]string{}
	for line := range strings.Lines(body) {
		line = strings.TrimSpace(line)
		arrows := chartArrow.FindAllStringSubmatch(line, -1)
		var before []string
		for i, group := range chartArrow.Split(line, -1) {
			var ids []string
			for node := range strings.SplitSeq(group, " & ") {
				m := chartNode.FindStringSubmatch(node)
				if m == nil || m[2] != "" && chartShapes[m[2]] == "" {
					return chart, false
				}
				id := m[1]
				if m[2] != "" {
					labels[id] = strings.ReplaceAll(m[3], "<br>", " ")
					dot += fmt.Sprintf("%q [label=%q %s]\n", id, chartLabel(m[3]), chartShapes[m[2]])
				} else if labels[id] == "" {
					labels[id] = id
				}
				for _, from := range before {
					answer := arrows[i-1][1]
					dot += fmt.Sprintf("%q -> %q [label=%q]\n", from, id, strings.TrimRight("  "+answer, " "))
					chart.words += strings.TrimSpace(labels[from]+" "+answer) + " → " + labels[id] + "; "
				}
				ids = append(ids, id)
			}
			before = ids
		}
	}
	chart.dot, chart.words = dot+"}", strings.TrimSuffix(chart.words, "; ")
	return chart, direction != ""
}

var chartLine = regexp.MustCompile(`(\S.{0,19}|\S+)(?: |$)`)

// chartLabel, uzun yazıyı satırlara böler; şema böylece sayfaya sığar.
func chartLabel(label string) string {
	if strings.Contains(label, "<br>") {
		return strings.ReplaceAll(label, "<br>", "\n")
	}
	return strings.TrimSpace(chartLine.ReplaceAllString(label, "$1\n"))
}

func chartMark(n int) string { return fmt.Sprintf("<şema %d>", n) }

// chart, şemanın sayfadaki yerini ayırır. Çevrilemeyen şema, yazısıyla gösterilir.
func (d *document) chart(source string) string {
	chart, ok := parseChart(source)
	if !ok {
		return codeBlock("text", source)
	}
	chart.page = d.page
	d.charts = append(d.charts, chart)
	return chartMark(len(d.charts) - 1)
}

var (
	// Renkleri ve yazıyı sayfa biçimler; kimlikler de aynı sayfadaki şemalar arasında çakışırdı.
	chartClutter = regexp.MustCompile(`(?s)^.*?(<svg)|<!--.*?-->|<title>.*?</title>|\n| (?:id|fill|stroke|font-\w+|text-anchor|xml[\w:]*)="[^"]*"`)
	hundredths   = regexp.MustCompile(`(\.\d)\d([ ,"C])`)
)

// drawCharts, bütün şemaları tek bir Node süreciyle çizer ve yerlerine koyar.
func (e *edition) drawCharts() error {
	if err := e.installPackages(); err != nil {
		return err
	}
	graphs := []string{}
	for _, chart := range e.charts {
		graphs = append(graphs, chart.dot)
	}
	input, err := json.Marshal(graphs)
	if err != nil {
		return err
	}
	cmd := exec.Command("node", "--import", "tsx", "src/book/draw-charts.ts")
	cmd.Dir, cmd.Stdin, cmd.Stderr = e.Abs("web"), strings.NewReader(string(input)), os.Stderr
	out, err := cmd.Output()
	if err == nil {
		err = json.Unmarshal(out, &graphs)
	}
	if err != nil {
		return fmt.Errorf("akış şemaları çizilemedi: %w", err)
	}
	for i, chart := range e.charts {
		figure := `<div class="chart" tabindex="0" role="img" aria-label="Şema: ` + html.EscapeString(chart.words) + `">` +
			hundredths.ReplaceAllString(chartClutter.ReplaceAllString(graphs[i], "$1"), "$1$2") + "</div>\n"
		chart.page.Body = template.HTML(strings.Replace(string(chart.page.Body), chartMark(i), figure, 1))
	}
	return nil
}
