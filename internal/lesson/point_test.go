package lesson

import (
	"slices"
	"testing"

	"dominoes/internal/render"
	"dominoes/rules"
)

// A step opens on the tile or the cell that it points at, and on the place that it
// points at or else the first. Enter alone must then make the right move.
func TestWhatAStepOpensOnReachesItsGoal(t *testing.T) {
	eachStep(t, func(t *testing.T, step *Step) {
		t.Helper()
		walk(t, step.Start(), func(r *Run) {
			v, marks := r.View(), r.Marks()
			if r.Phase() != Acting || r.Unaided() || v.Options().Game().Shape() == rules.ShapeLayout {
				return
			}
			pointed := slices.DeleteFunc(v.Legal(), func(m rules.Move) bool {
				if m.Kind() == rules.KindFlip {
					return !slices.Contains(marks.Cells, m.Cell())
				}
				return !m.Lays() || !marks.Tiles.Has(m.Tile())
			})
			if len(pointed) == 0 || slices.ContainsFunc(pointed, r.Points) {
				return
			}
			if first := render.SortPlaces(v, pointed)[0]; !slices.Contains(r.current().goal.solutions(r.match), first) {
				t.Errorf("it opens on %s, which is wrong: point at the place", first)
			}
		})
	})
}
