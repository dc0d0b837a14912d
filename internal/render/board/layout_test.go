package board_test

import (
	"image"
	"math/rand/v2"
	"reflect"
	"testing"

	"dominoes/internal/render/board"
	"dominoes/internal/testkit/matchtest"
	"dominoes/rules"
)

// A painter other than the terminal's has only the layout to go by.
func TestALayoutHoldsEachTileOnceInItsAreaAndOnlyDependsOnTheRequest(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, game := range rules.Games() {
		m := matchtest.Deal(t, matchtest.Options(t, game, game.UsualPlayers()), 1)
		for moves := 0; m.Status() == rules.Playing && moves < 80; moves++ {
			move := m.Legal()[random.IntN(len(m.Legal()))]
			area := image.Rect(3, 2, 83+random.IntN(120), 18+random.IntN(40))
			r := board.Request{View: m.View(m.Turn()), Area: area, Steady: area}
			l := board.Lay(r)
			if l == nil || !reflect.DeepEqual(l, board.Lay(r)) {
				t.Fatalf("%v, move %d: no layout in %v, or two", game, moves, area)
			}
			var rects []image.Rectangle
			var shown rules.TileSet
			for _, tile := range l.Tiles {
				rects, shown = append(rects, tile.Rect), shown.With(tile.Value())
			}
			for _, cell := range l.Cells {
				rects = append(rects, cell.Rect)
			}
			if len(l.Cells) == 0 && !l.Folded && shown != r.View.Played() {
				t.Fatalf("%v, move %d: %v are laid out, and %v played", game, moves, shown, r.View.Played())
			}
			for i, rect := range rects {
				for _, other := range rects[:i] {
					if !rect.In(area) || !other.In(area) || rect.Overlaps(other) {
						t.Fatalf("%v, move %d: %v and %v overlap, or leave %v", game, moves, rect, other, area)
					}
				}
			}
			matchtest.Play(t, m, move)
		}
	}
}
