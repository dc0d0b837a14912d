package tabletop

import (
	"testing"

	"dominoes/internal/render"
	"dominoes/internal/testkit/recordtest"
	"dominoes/rules"
)

func TestEnterIsOfferedOnlyOnAFaceDownTile(t *testing.T) {
	view := recordtest.Fixture(t, "game concentration; "+recordtest.AgainstBot+"round; grid 0-0 6-6; lead 2; moves a1 b1 c1").Match.View(0)
	p := new(Picker)
	p.Reset(view, nil)
	for cell := range view.Grid().Cells() {
		if m := p.Click(render.Hit{Kind: render.HitCell, Cell: cell}); m != rules.FlipMove(cell) {
			t.Errorf("a click on %s tries %s", cell, m)
		}
		if err := view.Check(p.Highlighted()); err != nil {
			t.Errorf("after a click on %s, Enter is refused: %v", cell, err)
		}
	}
}
