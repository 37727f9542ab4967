package explain

import (
	"strconv"
	"strings"
)

const (
	located = `^(?:vet(?:\.exe)?: )?(\S.*?\.go):(\d{1,9})(?::(\d{1,9}))?: (\S.*)`
	// Paketin bütününü ilgilendiren hataların satırı yoktur.
	unlocated = `^found packages .*|function main is undeclared in the main package$|import cycle not allowed(?: in test)?$`
)

// Parse; go build, go test ya da go vet çıktısındaki hataları sırayla, her birini bir kez döndürür.
func Parse(output string) []Finding {
	var findings []Finding
	seen := map[Finding]bool{}
	lines := strings.Split(strings.ReplaceAll(output, "\r", ""), "\n")
	for i, line := range lines {
		f := parseLine(line)
		if f.Message == "" || f.Message == "too many errors" {
			continue
		}
		if f.File != "" {
			end := i + 1
			for end < len(lines) && strings.HasPrefix(lines[end], "\t") {
				end++
			}
			f.Message = strings.Join(append([]string{f.Message}, lines[i+1:end]...), "\n")
		}
		if !seen[f] {
			seen[f] = true
			findings = append(findings, f)
		}
	}
	return findings
}

func parseLine(line string) Finding {
	m := pattern(located).FindStringSubmatch(line)
	if m == nil {
		return Finding{Message: pattern(unlocated).FindString(line)}
	}
	f := Finding{File: strings.TrimPrefix(strings.ReplaceAll(m[1], `\`, "/"), "./"), Message: m[4]}
	f.Line, _ = strconv.Atoi(m[2])
	f.Column, _ = strconv.Atoi(m[3]) // yazılmamışsa 0 kalır
	return f
}
