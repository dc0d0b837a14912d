package tabletop

import (
	"slices"
	"testing"

	"dominoes/internal/testkit/recordtest"
	"dominoes/internal/tui/widget"
)

const tower = "game skyscraper; " + recordtest.AgainstBot + "round; hand 3-1 4-1 6-2 5-0 5-5 6-5 5-2 1-1 2-2 3-3; " +
	"hand 6-2 6-3 5-4 5-2 4-2 3-2 5-1 4-4 6-6 6-1; " +
	"moves 1-3@a1b1 2-6@c1d1 4-1@a2b2 3-6@c2d2 6-2@a3b3 4-5@c3d3 5-0@a4b4 2-5@c4d4 5-5@d3d4 3-2@b1c1"

func TestEveryPlaceOnTheTowerCanBeReachedWithArrowsAndFlip(t *testing.T) {
	for _, lines := range []string{tower, "game skyscraper; rules hand=4; " + recordtest.AgainstBot + "round; hand 6-2 1-0 0-0 3-3; hand 1-1 2-2 4-4 5-5"} {
		view, p := recordtest.Fixture(t, lines).Match.View(0), new(Picker)
		p.Reset(view, slices.Collect(view.Hand(0).All()))
		for cursor := range p.hand {
			p.Point(cursor)
			reached := []int{0}
			for i := 0; i < len(reached) && len(p.places) > 0; i++ {
				for _, name := range []string{"left", "right", "up", "down", "f"} {
					p.place, p.picked = reached[i], true
					if p.Press(widget.NewKey("", "", name).Msg(), nil); !slices.Contains(reached, p.place) {
						reached = append(reached, p.place)
					}
				}
			}
			if len(reached) < len(p.places) {
				t.Errorf("%s: %d of %d places can be reached", p.hand[cursor], len(reached), len(p.places))
			}
		}
	}
}
