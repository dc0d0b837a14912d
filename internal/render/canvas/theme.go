package canvas

import (
	"cmp"
	"slices"
	"strings"

	"github.com/charmbracelet/lipgloss"
	"github.com/muesli/termenv"

	"dominoes/internal/text/styled"
)

// A Theme is a design, made ready for one terminal. It never changes, and may be
// shared between goroutines.
type Theme struct {
	ascii     bool
	solid     bool // tiles are filled, not outlined
	numbers   bool // large tiles have figures, not pips
	styled    bool // the terminal takes escape codes
	fg, bg    [colours]string
	emboldens [colours]bool // text in the colour may be bold
	inks      [styled.Roles]Ink
	styles    [styled.Roles]lipgloss.Style
}

// An Ink is how a cell is coloured.
type Ink struct {
	Fg, Bg Colour
	Bold   bool
}

// Bold returns an ink for bold text.
func Bold(fg, bg Colour) Ink { return Ink{fg, bg, true} }

// Themes returns the names of the themes, the default first.
func Themes() []string {
	names := make([]string, len(designs))
	for i, d := range designs {
		names[i] = d.name
	}
	return names
}

// NewTheme returns a theme in the colours that r can show. An unknown name gives
// the default theme.
func NewTheme(name string, r *lipgloss.Renderer) *Theme {
	d := designs[max(slices.Index(Themes(), name), 0)]
	profile := r.ColorProfile()
	t := &Theme{ascii: d.ascii, styled: profile != termenv.Ascii}
	codes := d.basic
	if profile == termenv.TrueColor || profile == termenv.ANSI256 {
		codes, t.solid = d.rich, d.solid
	}
	codes[Dull] = cmp.Or(codes[Dull], codes[Faint])
	for c, code := range codes {
		if profile == termenv.ANSI256 {
			code = cmp.Or(d.indexed[c], code)
			codes[c] = code
		}
		// Many terminals show bold text in the first eight colours in a paler one.
		t.emboldens[c] = len(code) != 1 || code > "7"
		if code != "" && t.styled {
			shown := profile.Color(code)
			t.fg[c], t.bg[c] = termenv.CSI+shown.Sequence(false)+"m", termenv.CSI+shown.Sequence(true)+"m"
		}
	}
	for role := range styled.Roles {
		k := t.inkFor(role)
		t.inks[role] = k
		t.styles[role] = r.NewStyle().Foreground(lipgloss.Color(codes[k.Fg])).Background(lipgloss.Color(codes[k.Bg])).Bold(k.Bold && t.emboldens[k.Fg])
	}
	return t
}

func (t *Theme) inkFor(role styled.Role) Ink {
	face, edge, divider := Felt, Chalk, Chalk
	if t.solid {
		face, edge, divider = Ivory, Ivory, Groove
	}
	if role >= styled.TileNumber {
		return Ink{Pip + Colour(role-styled.TileNumber), face, true}
	}
	return [...]Ink{
		styled.Normal:      {Fg: Chalk},
		styled.Dim:         {Fg: Faint},
		styled.Strong:      {Fg: Bright, Bold: true},
		styled.Title:       {Fg: Gold, Bold: true},
		styled.Accent:      {Fg: Gold},
		styled.Good:        {Fg: Green, Bold: true},
		styled.Bad:         {Fg: Red, Bold: true},
		styled.Selected:    {OnGold, Gold, true},
		styled.TileEdge:    {Fg: edge},
		styled.TileDivider: {Fg: divider, Bg: face},
	}[role]
}

// Style returns the look of a role, on the theme's background.
func (t *Theme) Style(role styled.Role) lipgloss.Style { return t.styles[role] }

// ASCII reports whether the theme keeps to ASCII.
func (t *Theme) ASCII() bool { return t.ascii }

// Solid reports whether tiles are filled, and not outlined.
func (t *Theme) Solid() bool { return t.solid }

// WithNumbers returns the theme with figures on its large tiles, in place of pips.
func (t *Theme) WithNumbers() *Theme {
	numbered := *t
	numbered.numbers = true
	return &numbered
}

// Numbers reports whether large tiles have figures in place of pips.
func (t *Theme) Numbers() bool { return t.numbers }

// ShowsTray reports whether the tray can be told from the felt.
func (t *Theme) ShowsTray() bool { return t.bg[Tray] != t.bg[Felt] }

// Paint returns a line with its escape codes, transliterated if the theme asks.
func (t *Theme) Paint(line styled.Line) string {
	c := New(t, line.Width(), 1)
	c.Line(0, 0, line)
	return c.String()
}

// Transliterate replaces arrows, dashes, box lines and the like if the theme keeps
// to ASCII. Each becomes one character, so widths hold; letters and escape codes
// are left alone. A [Canvas] does this itself.
func (t *Theme) Transliterate(text string) string {
	if !t.ascii {
		return text
	}
	return strings.Map(toASCII, text)
}
