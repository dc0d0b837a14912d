package picture_test

import (
	"io"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/charmbracelet/lipgloss"
	"github.com/charmbracelet/x/ansi"
	"github.com/muesli/termenv"

	"dominoes/internal/render"
	"dominoes/internal/render/picture"
	"dominoes/internal/testkit/texttest"
	"dominoes/rules"
)

func themeFor(name string, profile termenv.Profile) *render.Theme {
	r := lipgloss.NewRenderer(io.Discard)
	r.SetColorProfile(profile)
	return render.NewTheme(name, r)
}

func TestEachGameHasALegiblePictureOfItsOwnInEveryTheme(t *testing.T) {
	const width, height = 58, 15
	for _, name := range render.Themes() {
		for _, profile := range []termenv.Profile{termenv.TrueColor, termenv.ANSI256, termenv.ANSI, termenv.Ascii} {
			theme, seen := themeFor(name, profile), map[string]bool{}
			for _, game := range rules.Games() {
				rows := picture.Of(game, theme, width, height)
				text := strings.Join(rows, "\n")
				if len(rows) != height || slices.ContainsFunc(rows, func(row string) bool { return ansi.StringWidth(row) != width }) {
					t.Fatalf("%v in %s is not %d by %d:\n%s", game, name, width, height, text)
				}
				if seen[text] || len(strings.Fields(ansi.Strip(text))) < 20 {
					t.Errorf("%v in %s is bare, or like another:\n%s", game, name, text)
				}
				if seen[text] = true; theme.ASCII() && strings.ContainsFunc(text, func(r rune) bool { return r > unicode.MaxASCII }) {
					t.Errorf("%v is not ASCII:\n%s", game, text)
				}
				if faults := texttest.Illegible(text); profile != termenv.Ascii && len(faults) > 0 {
					t.Errorf("%v in %s: %v", game, name, faults)
				}
			}
		}
	}
}

func TestAPictureFillsItsRoomOrIsLeftOut(t *testing.T) {
	theme := themeFor("", termenv.TrueColor)
	for _, game := range rules.Games() {
		for _, size := range [][2]int{{-1, -1}, {0, 0}, {3, 1}, {20, 4}, {34, 12}, {100, 2}, {120, 40}} {
			rows := picture.Of(game, theme, size[0], size[1])
			if rows != nil && (len(rows) != size[1] || ansi.StringWidth(rows[0]) != size[0]) {
				t.Errorf("%v at %v:\n%s", game, size, strings.Join(rows, "\n"))
			}
		}
	}
}

func BenchmarkOf(b *testing.B) {
	theme := themeFor("", termenv.TrueColor)
	for _, game := range rules.Games() {
		b.Run(game.Name(), func(b *testing.B) {
			for b.Loop() {
				picture.Of(game, theme, 58, 15)
			}
		})
	}
}
