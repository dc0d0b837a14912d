package render

import (
	"fmt"
	"image"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"
	"github.com/muesli/termenv"

	"dominoes/internal/render/board"
	"dominoes/internal/render/canvas"
	"dominoes/rules"
)

func TestATowerShowsWhatAPreviewCoversWhoBuiltLastAndWhyAPlayerIsStuck(t *testing.T) {
	stuck := 0
	for _, theme := range []*Theme{bare, themeFor("felt", termenv.TrueColor)} {
		for _, window := range []image.Point{{80, 23}, {140, 41}} {
			m := deal(t, rules.Skyscraper, 2, 2)
			eachPosition(t, m, func() {
				s := sceneOf(m, true)
				frame := Draw(s, theme, window.X, window.Y)
				frame.text = ansi.Strip(frame.text)
				f, tower := read(frame), s.View.Tower()
				high, low := s.Ghost.Cells()
				laid, _, built := lastEvent[rules.Laid](s.View.History())
				plan, showing := "", false
				for _, h := range f.hits(HitCell) {
					plan += f.text(h.Rect)
					covered := s.Ghost.Lays() && (h.Cell == high || h.Cell == low)
					if want := fmt.Sprint("on ", tower.Number(h.Cell)); strings.Contains(f.text(h.Rect), want) != (covered && tower.Height(h.Cell) > 0) {
						t.Fatalf("%v is wrong about %q:\n%s", h.Cell, want, f)
					}
					a, b := laid.Move.Cells()
					showing = showing || built && !covered && (h.Cell == a || h.Cell == b)
				}
				if showing && !strings.Contains(plan, testNames[laid.Seat]) {
					t.Fatalf("the last tile has no name:\n%s", f)
				}
				want := 0
				if !m.Legal()[0].Lays() {
					want, stuck = len(board.LevelPairs(tower)), stuck+1
				}
				if strings.Count(plan, "✗") != want || strings.Contains(f.String(), testNames[s.View.Seat()]+" cannot cover") != (want > 0) {
					t.Fatalf("want %d places crossed out:\n%s", want, f)
				}
			})
		}
	}
	if stuck == 0 {
		t.Error("nobody was stuck")
	}
}

func TestACellIsInShadowJustWhenTheOneToItsLeftIsHigher(t *testing.T) {
	m := deal(t, rules.Skyscraper, 2, 1)
	eachPosition(t, m, func() {
		p := newPainter(Scene{View: m.View(0)}, canvas.New(felt, 80, 30))
		l, tower := board.Lay(board.Request{View: p.View, Area: p.c.Bounds, Steady: p.c.Bounds}), p.View.Tower()
		towerPainter{p, l}.slabs()
		for _, cell := range l.Cells {
			c := cell.Cell
			want := c.Column() > 0 && tower.Height(c) > 0 && tower.Height(rules.NewCell(c.Column()-1, c.Row())) > tower.Height(c)
			if got := p.c.Background(cell.Rect.Min.X+1, cell.Rect.Max.Y-1) == canvas.Umbra; got != want {
				t.Fatalf("%v is in shadow: %t\n%s", c, got, p.c)
			}
		}
	})
}
