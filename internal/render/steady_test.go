package render

import (
	"image"
	"maps"
	"slices"
	"testing"

	"dominoes/internal/render/board"
	"dominoes/internal/testkit/matchtest"
	"dominoes/rules"
)

func laidAt(s Scene, window image.Point) map[rules.Tile]image.Rectangle {
	return screen{Frame: Draw(s, bare, window.X, window.Y)}.laid()
}

// scale tells sizes of tile apart by the extents of all those on a table.
func scale(laid map[rules.Tile]image.Rectangle, among map[rules.Tile]image.Rectangle) (area int) {
	for tile := range among {
		area += laid[tile].Dx() * laid[tile].Dy()
	}
	return area
}

func firstLaid(v *rules.View) (rules.Tile, bool) {
	for _, event := range v.History() {
		if e, ok := event.(rules.Laid); ok {
			return e.Move.Tile(), true
		}
	}
	return 0, false
}

func TestALineStaysPutAndItsGhostIsWhereTheTileLands(t *testing.T) {
	for seed := range uint64(12) {
		m := deal(t, []*rules.Game{rules.Draw, rules.Block}[seed%2], 2+int(seed%3), seed)
		window := []image.Point{{80, 23}, {120, 35}, {80, 23}, {160, 47}}[seed%4]
		rescales, pushes := 0, 0
		for m.Status() == rules.Playing {
			s := sceneOf(m, true)
			f := read(Draw(s, bare, window.X, window.Y))
			before := f.laid()
			if s.Ghost.Lays() {
				matchtest.Play(t, m, s.Ghost)
			} else {
				matchtest.Play(t, m, m.Legal()[0])
			}
			after := laidAt(sceneOf(m, false), window)
			if scale(after, before) != scale(before, before) {
				rescales++
				continue
			}
			if first, ok := firstLaid(s.View); ok && after[first] != before[first] && before[first].Dx()*before[first].Dy() > 60 {
				pushes++ // A line of pips is pushed along rather than shrunk.
				continue
			}
			if i := slices.IndexFunc(f.Hits, func(h Hit) bool { return h.Kind == HitPlace && h.Move == s.Ghost }); i >= 0 {
				before[s.Ghost.Tile()] = f.Hits[i].Rect
			}
			if !maps.Equal(before, after) {
				t.Fatalf("seed %d: tiles move on %v:\n%s\n%s", seed, s.Ghost, f, Draw(sceneOf(m, false), bare, window.X, window.Y))
			}
		}
		if rescales >= len(board.Sizes) || pushes > 3 {
			t.Errorf("seed %d: the table is rescaled %d times, and pushed %d", seed, rescales, pushes)
		}
	}
}

// boardHits returns where the tiles and cells of the table are.
func boardHits(s Scene, window image.Point) []Hit {
	return slices.DeleteFunc(Draw(s, bare, window.X, window.Y).Hits, func(h Hit) bool { return h.Kind != HitLaid && h.Kind != HitCell })
}

func TestTheBoardStaysPutWithinATurn(t *testing.T) {
	for _, game := range rules.Games() {
		for _, window := range windows {
			m := partWay(t, deal(t, game, game.UsualPlayers(), 2), 40)
			s := sceneOf(m, false)
			want := boardHits(s, window)
			silent, waiting := s, s
			silent.Say, waiting.Hand = nil, Hand{}
			scenes := map[string]Scene{"a preview": sceneOf(m, true), "nothing said": silent, "no hand": waiting}
			if game.Shape() != rules.ShapeGrid {
				scenes["a hand-over"] = handOver(s, m)
			}
			for name, other := range scenes {
				if !slices.Equal(boardHits(other, window), want) {
					t.Errorf("%v at %v: the board moves for %s", game, window, name)
				}
			}
		}
	}
}

func TestLongerWordsMoveNoTileThatIsOutOfTheirWay(t *testing.T) {
	s, window := sceneOf(partWay(t, deal(t, rules.Block, 2, 3), 20), false), image.Pt(80, 23)
	want := boardHits(s, window)
	if s.Say = fourRows; !slices.Equal(boardHits(s, window), want) {
		t.Errorf("the board moves:\n%s", Draw(s, bare, window.X, window.Y))
	}
}

func TestMostDoublesLieCrosswiseEvenInAFullSmallWindow(t *testing.T) {
	doubles, lengthwise := 0, 0
	for seed := range uint64(60) {
		s := sceneOf(partWay(t, deal(t, rules.Block, 2+int(seed%3), seed), 100), false)
		laid := laidAt(s, image.Pt(80, 23))
		for _, event := range s.View.History() {
			e, ok := event.(rules.Laid)
			if !ok || !e.Move.Tile().IsDouble() || e.Move.Kind() != rules.KindJoin {
				continue
			}
			double, onto := laid[e.Move.Tile()], laid[e.Move.Onto()]
			upright, sideBySide := double.Dx() < 2*double.Dy(), double.Min.X == onto.Max.X || double.Max.X == onto.Min.X
			if doubles++; upright != sideBySide {
				lengthwise++
			}
		}
	}
	// A double that would touch a neighbouring row has no other way to lie.
	if lengthwise*8 > doubles {
		t.Errorf("%d of %d doubles lie lengthwise", lengthwise, doubles)
	}
}
