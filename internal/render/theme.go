package render

import (
	"cmp"
	"strings"

	"dominoes/internal/text/styled"

	"github.com/charmbracelet/lipgloss"
	"github.com/muesli/termenv"
)

// A Theme is a look, made ready for one terminal. It never changes, and may be
// shared between goroutines.
type Theme struct {
	ascii     bool
	solid     bool // tiles are filled, not outlined
	trayed    bool // the tray can be told from the felt
	styled    bool // the terminal takes escape codes
	fg, bg    [colours]string
	emboldens [colours]bool // text in the colour may be bold
	inks      [styled.Roles]ink
	styles    [styled.Roles]lipgloss.Style
}

// An ink is how a cell is coloured.
type ink struct {
	fg, bg colour
	bold   bool
}

// Themes returns the names of the themes, the default first.
func Themes() []string {
	names := make([]string, len(looks))
	for i, l := range looks {
		names[i] = l.name
	}
	return names
}

// NewTheme returns a theme in the colours that r can show. An unknown name gives
// the default theme.
func NewTheme(name string, r *lipgloss.Renderer) *Theme {
	l := looks[0]
	for _, other := range looks {
		if other.name == name {
			l = other
		}
	}
	profile := r.ColorProfile()
	t := &Theme{ascii: l.ascii, styled: profile != termenv.Ascii}
	codes := l.basic
	if profile == termenv.TrueColor || profile == termenv.ANSI256 {
		codes, t.solid = l.rich, l.solid
	}
	codes[dull] = cmp.Or(codes[dull], codes[faint])
	for c, code := range codes {
		if profile == termenv.ANSI256 {
			code = cmp.Or(l.indexed[c], code)
			codes[c] = code
		}
		// Many terminals show bold text in the first eight colours in a paler one.
		t.emboldens[c] = len(code) != 1 || code > "7"
		if code != "" && t.styled {
			shown := profile.Color(code)
			t.fg[c], t.bg[c] = termenv.CSI+shown.Sequence(false)+"m", termenv.CSI+shown.Sequence(true)+"m"
		}
	}
	t.trayed = t.bg[tray] != t.bg[felt]
	for role := range styled.Roles {
		k := t.inkFor(role)
		t.inks[role] = k
		t.styles[role] = r.NewStyle().Foreground(lipgloss.Color(codes[k.fg])).Background(lipgloss.Color(codes[k.bg])).Bold(k.bold && t.emboldens[k.fg])
	}
	return t
}

func (t *Theme) inkFor(role styled.Role) ink {
	face, edge, divider := felt, chalk, chalk
	if t.solid {
		face, edge, divider = ivory, ivory, groove
	}
	if role >= styled.TileNumber {
		return ink{pip + colour(role-styled.TileNumber), face, true}
	}
	return [...]ink{
		styled.Normal:      {fg: chalk},
		styled.Dim:         {fg: faint},
		styled.Strong:      {fg: bright, bold: true},
		styled.Title:       {fg: gold, bold: true},
		styled.Accent:      {fg: gold},
		styled.Good:        {fg: green, bold: true},
		styled.Bad:         {fg: red, bold: true},
		styled.Selected:    {onGold, gold, true},
		styled.TileEdge:    {fg: edge},
		styled.TileDivider: {fg: divider, bg: face},
	}[role]
}

// Style returns the look of a role, on the theme's background.
func (t *Theme) Style(role styled.Role) lipgloss.Style { return t.styles[role] }

// ASCII reports whether the theme keeps to ASCII.
func (t *Theme) ASCII() bool { return t.ascii }

// Paint returns a line with its escape codes, transliterated if the theme asks.
func (t *Theme) Paint(line styled.Line) string {
	c := newCanvas(t, line.Width(), 1)
	c.line(0, 0, line)
	return c.String()
}

// Transliterate replaces arrows, dashes, box lines and the like if the theme keeps
// to ASCII. Each becomes one character, so widths hold; letters and escape codes
// are left alone. [Theme.Paint] and [Draw] do this themselves.
func (t *Theme) Transliterate(text string) string {
	if !t.ascii {
		return text
	}
	return strings.Map(toASCII, text)
}
