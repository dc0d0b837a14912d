package render

import (
	"image"
	"strings"
	"testing"

	"github.com/muesli/termenv"

	"dominoes/rules"
)

func TestAGridSaysWhoTurnedLastAndWhereButNotWhat(t *testing.T) {
	m, verbs := deal(t, rules.Concentration, 3, 1), map[bool]string{true: " tried ", false: " took "}
	seen := map[string]bool{}
	eachPosition(t, m, func() {
		s := Scene{View: m.View(m.Turn()), Seats: sceneOf(m, false).Seats}
		last := s.View.FaceUp()
		if len(last) < 2 {
			return
		}
		f, verb := read(Draw(s, bare, 80, 23)), verbs[s.View.Grid().IsDown(last[0].Cell)]
		if want := testNames[last[0].Seat] + verb + last[0].Cell.String() + " and " + last[1].Cell.String(); !strings.Contains(f.String(), want) {
			t.Fatalf("want %q:\n%s", want, f)
		}
		for _, h := range f.hits(HitCell) {
			if text := f.text(h.Rect); figure.MatchString(text) || strings.Contains(text, "·") == s.View.Grid().IsDown(h.Cell) {
				t.Fatalf("%v is neither a back nor a gap:\n%s", h.Cell, f)
			}
		}
		seen[verb] = true
	})
	if len(seen) != len(verbs) {
		t.Errorf("saw only %v", seen)
	}
}

func TestAGridHasPipsWhereThereIsRoomForThem(t *testing.T) {
	for players := 2; players <= 6; players++ {
		m := partWay(t, deal(t, rules.Concentration, players, 1), 30)
		s := sceneOf(m, false)
		s.Turned = s.View.FaceUp()
		want := 0
		for _, up := range s.Turned {
			want += up.Tile.Pips()
		}
		for _, window := range []image.Point{{140, 41}, {200, 59}, {80, 49}} {
			f := Draw(s, themeFor("felt", termenv.TrueColor), window.X, window.Y)
			if want == 0 || strings.Count(f.String(), "●") != want {
				t.Errorf("%d players at %v: want %d pips:\n%s", players, window, want, f)
			}
		}
	}
}
