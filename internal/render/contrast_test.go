package render

import (
	"image"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/muesli/termenv"

	"dominoes/internal/testkit/texttest"
	"dominoes/internal/text/styled"
	"dominoes/rules"
)

// everyNumber returns scenes with each number in each state that a hand shows.
func everyNumber(t *testing.T) []Scene {
	t.Helper()
	v := deal(t, rules.MexicanTrain, 2, 1, "set=15").View(0)
	var scenes []Scene
	for n := 0; n < rules.MaxNumber; n += 2 {
		tile := rules.NewTile(n, n+1)
		tiles, set := []rules.Tile{tile}, rules.NewTileSet(tile)
		scenes = append(scenes,
			Scene{View: v, Hand: Hand{Tiles: tiles}},
			Scene{View: v, Hand: Hand{Tiles: tiles, Cursor: -1, Button: "draw"}},
			Scene{View: v, Hand: Hand{Tiles: tiles, Cursor: -1, Fresh: set}},
			Scene{View: v, Hand: Hand{Tiles: tiles, Cursor: -1}, Marks: Marks{Tiles: set}})
	}
	return scenes
}

// everyRole returns a line with a word in each role.
func everyRole() (line styled.Line) {
	for role := range styled.Selected + 1 {
		line = append(line, role.Span("word "))
	}
	for n := range rules.MaxNumber + 1 {
		line = append(line, styled.Halves(n, n)...)
	}
	return line
}

func TestEveryDigitPipAndWordIsLegible(t *testing.T) {
	scenes := slices.Concat(assorted(t), everyNumber(t))
	for percent := 10; percent <= 100; percent += 10 { // Towers have a colour for each height and depth.
		scenes = append(scenes, sceneOf(partWay(t, deal(t, rules.Skyscraper, 2, uint64(percent)), percent), true))
	}
	for _, hue := range SeatColours() { // Each as the mover's plate, and as a name on the felt and the tray.
		s := sceneOf(partWay(t, deal(t, rules.Block, 2, 1), 50), true)
		s.Seats[0].Colour, s.Seats[1].Colour = hue, hue
		scenes = append(scenes, s, s, s)
	}
	scenes[0].Say = []styled.Line{everyRole(), everyRole()}
	for _, name := range Themes() {
		for colours, profile := range map[int]termenv.Profile{16: termenv.ANSI, 256: termenv.ANSI256, 1 << 24: termenv.TrueColor} {
			t.Run(name+"/"+strconv.Itoa(colours), func(t *testing.T) {
				theme := themeFor(name, profile)
				frames := []string{theme.Paint(everyRole())}
				for i, s := range scenes {
					window := []image.Point{{80, 23}, {150, 41}}[(i+i/6+1)%2]
					frames = append(frames, Draw(s, theme, window.X, window.Y).String())
				}
				for _, fault := range texttest.Illegible(strings.Join(frames, "")) {
					t.Error(fault)
				}
			})
		}
	}
}
