package texttest

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/charmbracelet/x/ansi"
	"github.com/lucasb-eyer/go-colorful"
)

// leastContrast is what WCAG 2 asks of text, at level AA.
const leastContrast = 4.5

// xterm holds xterm's 16 basic colours.
var xterm = strings.Fields(`#000000 #cd0000 #00cd00 #cdcd00 #0000ee #cd00cd #00cdcd #e5e5e5
	#7f7f7f #ff0000 #00ff00 #ffff00 #5c5cff #ff00ff #00ffff #ffffff`)

// Illegible describes each pair of colours in which a terminal's output shows a
// letter, a digit or a pip with a contrast under 4.5.
//
// It assumes xterm's palette, and tries bold text in the first eight colours both as
// it is and in the bright eight, as terminals differ. It assumes nothing of the
// default colours: text that leaves either of its colours to them is illegible.
func Illegible(output string) []string {
	examples, p := map[pen]rune{}, pen{}
	for output != "" {
		sequence, _, n, _ := ansi.DecodeSequence(output, ansi.NormalState, nil)
		output = output[n:]
		if codes, ok := strings.CutPrefix(sequence, "\x1b["); ok && strings.HasSuffix(codes, "m") {
			p.restyle(strings.Split(strings.TrimSuffix(codes, "m"), ";"))
		} else if r := []rune(sequence)[0]; unicode.IsLetter(r) || unicode.IsDigit(r) || r == '●' {
			examples[p] = r
		}
	}
	faults := map[string]bool{}
	for p, r := range examples {
		inks := []string{p.fg}
		if i := slices.Index(xterm[:8], p.fg); i >= 0 && p.bold && p.basic {
			inks = append(inks, xterm[i+8])
		}
		for _, fg := range inks {
			if ratio := contrast(fg, p.bg); ratio < leastContrast {
				faults[fmt.Sprintf("%q on %q has %.2f, as in %q", fg, p.bg, ratio, r)] = true
			}
		}
	}
	return slices.Sorted(maps.Keys(faults))
}

// A pen is the state of a terminal. A colour is a hex code, or "" for the default.
type pen struct {
	fg, bg      string
	bold, basic bool // basic: fg is one of the 16
}

func (p *pen) restyle(codes []string) {
	next := func() int {
		n, _ := strconv.Atoi(codes[0]) // No number means 0.
		codes = codes[1:]
		return n
	}
	extended := func() string {
		if next() == 2 {
			return fmt.Sprintf("#%02x%02x%02x", next(), next(), next())
		}
		c, _ := colorful.MakeColor(ansi.IndexedColor(next()))
		return c.Hex()
	}
	for len(codes) > 0 {
		switch code := next(); {
		case code == 0:
			*p = pen{}
		case code == 1, code == 22:
			p.bold = code == 1
		case code == 7, code == 27: // Reverse video has the same contrast.
		case code == 38:
			p.fg, p.basic = extended(), false
		case code == 48:
			p.bg = extended()
		case code%10 < 8 && (code/10 == 3 || code/10 == 9):
			p.fg, p.basic = xterm[code%10+code/90*8], true
		case code%10 < 8 && (code/10 == 4 || code/10 == 10):
			p.bg = xterm[code%10+code/100*8]
		default: // Faint text, or a default colour.
			p.fg = ""
		}
	}
}

// contrast returns WCAG's ratio, or 0 if a colour is unknown.
func contrast(fg, bg string) float64 {
	var light [2]float64
	for i, code := range []string{fg, bg} {
		c, err := colorful.Hex(code)
		if err != nil {
			return 0
		}
		r, g, b := c.LinearRgb()
		light[i] = 0.2126*r + 0.7152*g + 0.0722*b + 0.05
	}
	return math.Max(light[0]/light[1], light[1]/light[0])
}
