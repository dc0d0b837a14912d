package canvas

import (
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/charmbracelet/lipgloss"
	"github.com/charmbracelet/x/ansi"
	"github.com/muesli/termenv"

	"dominoes/internal/testkit/texttest"
	"dominoes/internal/text/styled"
	"dominoes/rules"
)

func themeFor(name string, profile termenv.Profile) *Theme {
	r := lipgloss.NewRenderer(io.Discard)
	r.SetColorProfile(profile)
	return NewTheme(name, r)
}

// bare is the default theme as NO_COLOR shows it.
var bare = themeFor("felt", termenv.Ascii)

func TestPaintedTextHasItsWidthAndNoControlCodes(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		text := texttest.Awkward(random)
		painted := bare.Paint(styled.Text(styled.Normal, text))
		if ansi.StringWidth(painted) != styled.Width(text) || strings.ContainsAny(painted, "\x1b\r\n\t\u009b\u202e\ufffd") {
			t.Fatalf("%q is painted as %q", text, painted)
		}
	}
}

func TestPaint(t *testing.T) {
	line := slices.Concat(styled.Text(styled.Good, "→ "), styled.Tiles(rules.NewTile(6, 2)))
	for _, c := range []struct {
		theme   string
		profile termenv.Profile
		want    string
	}{
		{"felt", termenv.Ascii, "→ [6|2]"},
		{"ascii", termenv.Ascii, "> [6|2]"},
		{"contrast", termenv.ANSI, "\x1b[40m\x1b[92m\x1b[1m→ \x1b[37m\x1b[22m[\x1b[97m\x1b[1m6\x1b[37m\x1b[22m|\x1b[97m\x1b[1m2\x1b[37m\x1b[22m]\x1b[0m"},
	} {
		if got := themeFor(c.theme, c.profile).Paint(line); got != c.want {
			t.Errorf("%s paints %q, want %q", c.theme, got, c.want)
		}
	}
	if got := ansi.Strip(themeFor("felt", termenv.TrueColor).Paint(line)); got != "→ ▐6│2▌" {
		t.Errorf("felt paints %q in colour", got)
	}
}

func TestTransliterateKeepsNamesAndEscapeCodes(t *testing.T) {
	const text = "\x1b[1m←/→\x1b[0m Zoë’s — 80×24"
	if got, want := themeFor("ascii", termenv.ANSI).Transliterate(text), "\x1b[1m</>\x1b[0m Zoë's - 80x24"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if got := bare.Transliterate(text); got != text {
		t.Errorf("felt changes the text to %q", got)
	}
}

func TestDrawingOverHalfAWideCharacterKeepsTheRowStraight(t *testing.T) {
	c := New(bare, 6, 1)
	c.Text(0, 0, "李雷李", Ink{})
	c.Text(1, 0, "ab", Ink{})
	if got := c.String(); got != " ab 李" {
		t.Errorf("the row is %q", got)
	}
}
