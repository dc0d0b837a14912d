package render

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"
	"github.com/muesli/termenv"

	"dominoes/rules"
)

func TestFit(t *testing.T) {
	for _, c := range []struct {
		text  string
		width int
		want  string
	}{
		{"Ada", 5, "Ada  "}, {"Grace", 5, "Grace"}, {"Bartholomew", 5, "Bart…"}, {"Zoe\u0308", 4, "Zoe\u0308 "},
		{"李雷", 4, "李雷"}, {"李雷雷", 4, "李… "}, {"🇳🇴🇳🇴", 3, "🇳🇴…"}, {"Ada", 0, ""}, {"Ada", -1, ""},
	} {
		if got := Fit(c.text, c.width); got != c.want {
			t.Errorf("Fit(%q, %d) = %q, want %q", c.text, c.width, got, c.want)
		}
	}
}

func TestWrap(t *testing.T) {
	for _, c := range []struct {
		line  Line
		width int
		want  []string
	}{
		{nil, 10, []string{""}},
		{Text(Normal, "one two three"), 7, []string{"one two", "three"}},
		{Text(Normal, "  a   b\n\nc"), 10, []string{"  a   b", "", "c"}},
		{Text(Normal, "a doubleblank"), 6, []string{"a", "double", "blank"}},
		{Text(Normal, "李雷李雷"), 5, []string{"李雷", "李雷"}},
		{Tiles(rules.NewTile(6, 2), rules.NewTile(12, 0)), 9, []string{"[6|2]", "[12|0]"}},
		{Line{{"Ada ", Strong}, Hang, {"one two three", Normal}}, 11, []string{"Ada one two", "    three"}},
		{Line{{"Bartholomew ", Strong}, Hang, {"one two", Normal}}, 15, []string{"Bartholomew one", "two"}},
	} {
		var got []string
		for _, row := range Wrap(c.line, c.width) {
			got = append(got, row.String())
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("Wrap(%q, %d) = %q, want %q", c.line, c.width, got, c.want)
		}
	}
}

// awkward returns text made of the characters that trouble terminals.
func awkward(random *rand.Rand) string {
	pieces := []string{"a", "word", " ", "\n", "李", "e\u0308", "🎲", "❤️", "👩‍👧", "\x1b[2J", "\r", "\u009b", "\u202e", "\xff", "\t"}
	var b strings.Builder
	for range random.IntN(12) {
		b.WriteString(pieces[random.IntN(len(pieces))])
	}
	return b.String()
}

func TestWrapLosesNothingAndOverflowsNothing(t *testing.T) {
	random, unspaced := rand.New(rand.NewPCG(1, 2)), strings.NewReplacer(" ", "", "\n", "")
	for range 2000 {
		line, width := Line{{awkward(random), Normal}, Hang, {awkward(random), Good}}, 2+random.IntN(12)
		rows := Wrap(line, width)
		if widest(rows) > width || unspaced.Replace(slices.Concat(rows...).String()) != unspaced.Replace(line.String()) {
			t.Fatalf("Wrap(%q, %d) = %q", line, width, rows)
		}
	}
}

func TestPaintedTextHasItsWidthAndNoControlCodes(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		text := awkward(random)
		painted := bare.Paint(Text(Normal, text))
		if ansi.StringWidth(painted) != Width(text) || strings.ContainsAny(painted, "\x1b\r\n\t\u009b\u202e\ufffd") {
			t.Fatalf("%q is painted as %q", text, painted)
		}
	}
}

func TestPaint(t *testing.T) {
	line := slices.Concat(Text(Good, "→ "), Tiles(rules.NewTile(6, 2)))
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
	c := newCanvas(bare, 6, 1)
	c.text(0, 0, "李雷李", ink{})
	c.text(1, 0, "ab", ink{})
	if got := c.String(); got != " ab 李" {
		t.Errorf("the row is %q", got)
	}
}
