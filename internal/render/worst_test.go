package render

import (
	"image"
	"slices"
	"testing"

	"dominoes/internal/text/styled"
	"dominoes/rules"
)

var windows = []image.Point{{80, 23}, {81, 24}, {100, 29}, {139, 23}, {140, 23}, {80, 69}, {160, 47}, {250, 23}, {250, 69}}

func TestThirtyOpenEndsAreAllOnScreen(t *testing.T) {
	widest, over := bushy(t)
	for move := len(widest.Log()[0].Moves); move <= len(over.Log()[0].Moves); move += 3 {
		for i, window := range windows {
			s := sceneOf(over.Rewind(1, move), move%2 == 0)
			for _, s.Say = range [][]styled.Line{nil, fourRows} {
				s.Unfold = (i+move)%3 == 0
				if err := check(s, window); err != nil {
					t.Fatalf("move %d: %v", move, err)
				}
			}
		}
	}
}

func TestUnfoldingScrollsOverEveryTile(t *testing.T) {
	_, tree := bushy(t)
	for _, m := range []*rules.Match{tree, partWay(t, deal(t, rules.MexicanTrain, 2, 1, "set=15", "hand=68"), 95)} {
		s := sceneOf(m, false)
		if !Draw(s, bare, 80, 23).Folded {
			t.Fatalf("%v is not folded", m.Options().Game())
		}
		s.Unfold = true
		most := Draw(s, bare, 80, 23).MaxScroll
		var seen rules.TileSet
		for s.Scroll.Y = 0; s.Scroll.Y < most.Y+4; s.Scroll.Y += 4 {
			for s.Scroll.X = 0; s.Scroll.X < most.X+20; s.Scroll.X += 20 {
				if err := check(s, image.Pt(80, 23)); err != nil {
					t.Fatal(err)
				}
				for tile := range read(Draw(s, bare, 80, 23)).laid() {
					if !seen.Has(tile) {
						seen = seen.With(tile)
					}
				}
			}
		}
		if missed := s.View.Played().Minus(seen); !missed.IsEmpty() {
			t.Errorf("%v: scrolling never shows %v", m.Options().Game(), missed)
		}
	}
}

func TestEveryTileOfALongHandCanBeReached(t *testing.T) {
	s := sceneOf(partWay(t, deal(t, rules.MexicanTrain, 2, 1, "set=15", "hand=68"), 0), false)
	s.Hand.Button = "done"
	if len(s.Hand.Tiles) != 68 {
		t.Fatalf("the hand has %d tiles", len(s.Hand.Tiles))
	}
	for _, s.Say = range [][]styled.Line{nil, fourRows} {
		for s.Hand.Cursor = range len(s.Hand.Tiles) + 1 {
			if err := check(s, windows[s.Hand.Cursor%2*s.Hand.Cursor%len(windows)]); err != nil {
				t.Fatal(err)
			}
		}
	}
	for _, window := range windows {
		for _, start := range []int{0, len(s.Hand.Tiles)} {
			if got := reachedByMouse(s, window, start); got != len(s.Hand.Tiles) {
				t.Errorf("at %v, from %d, the mouse reaches %d tiles", window, start, got)
			}
		}
	}
}

// reachedByMouse counts the tiles that come into view by clicking the hand's arrows.
func reachedByMouse(s Scene, window image.Point, start int) int {
	cursors, seen := []int{start}, map[int]bool{}
	for i := 0; i < len(cursors); i++ {
		s.Hand.Cursor = cursors[i]
		f := Draw(s, bare, window.X, window.Y)
		for _, h := range f.Hits {
			switch top, _ := f.At(h.Rect.Min.X, h.Rect.Min.Y); {
			case top.Kind == HitTile:
				seen[top.Index] = true
			case top.Kind == HitMore && !slices.Contains(cursors, top.Index):
				cursors = append(cursors, top.Index)
			}
		}
	}
	return len(seen)
}
