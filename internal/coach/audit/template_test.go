package audit

import (
	"regexp"
	"strconv"
	"strings"

	"dominoes/rules"
)

// A template is some of the coach's words, as a regular expression with <blanks> in it.
type template struct{ *regexp.Regexp }

const movePattern = `(?:stopping|[a-k][1-5]|\d+-\d+(?: on (?:the \d+(?:-\d+)?|the Mexican train|your train|\{\d+\}'s train|[a-d]\d and [a-d]\d))?)`

var blanks = strings.NewReplacer(
	"<count>", `(?:only )?(?P<count>\d+|no|none)`,
	"<x>", `(?P<x>\d+|no)`,
	"<y>", `(?P<y>\d+)`,
	"<suit>", `(?P<number>\d+|blank)s`,
	"<half>", `an? (?P<number>\d+|blank)`,
	"<tile>", `(?P<tile>\d+-\d+)`,
	"<mate>", `(?P<mate>\d+-\d+)`,
	"<seat>", `\{(?P<seat>\d+)\}`,
	"<who>", `(?P<who>you|your side|your partner|an opponent|\{\d+\})`,
	"<move>", `(?P<move>`+movePattern+`)`,
	"<text>", `(?P<text>.+)`,
)

func newTemplate(words string) template { return template{regexp.MustCompile(blanks.Replace(words))} }

// A filling is what stands in the blanks of some templates.
type filling map[string]string

// fill adds what stands in the blanks, if the template is in a text. It returns the rest.
func (t template) fill(text string, f filling) (rest string, ok bool) {
	found := t.FindStringSubmatch(text)
	if found == nil {
		return text, false
	}
	for i, name := range t.SubexpNames() {
		if name != "" && found[i] != "" {
			f[name] = found[i]
		}
	}
	return strings.Replace(text, found[0], "", 1), true
}

// int reads a blank as a number. Words such as "no" and "blank" are 0.
func (f filling) int(name string) int {
	n, _ := strconv.Atoi(f[name])
	return n
}

func (f filling) float(name string) float64 {
	x, _ := strconv.ParseFloat(strings.TrimSuffix(f[name], "%"), 64)
	if strings.HasSuffix(f[name], "%") {
		return x / 100
	}
	return x
}

func (f filling) count() int       { return f.int("count") }
func (f filling) number() int      { return f.int("number") }
func (f filling) seat() rules.Seat { return rules.Seat(f.int("seat") - 1) }

func (f filling) tile() rules.Tile {
	high, low, _ := strings.Cut(f["tile"], "-")
	halves := filling{"high": high, "low": low}
	return rules.NewTile(halves.int("high"), halves.int("low"))
}
