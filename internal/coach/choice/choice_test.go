package choice_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"dominoes/internal/coach/choice"
	"dominoes/internal/testkit/matchtest"
	"dominoes/internal/testkit/recordtest"
	"dominoes/rules"
)

func TestMovesThatComeToTheSameThingAreOne(t *testing.T) {
	for _, c := range []struct {
		name, game, lines string
		legal, distinct   int
	}{
		{"a 3 at either end", "block", "rules hand=4\nround\nhand 6-6 3-2 3-0 1-1\nhand 6-2 6-3 5-0 4-4\nmoves 6-6 6-2 3-2 6-3@6-6", 2, 1},
		{"one tile, two numbers", "block", "rules hand=3\nround\nhand 6-6 6-2 1-1\nhand 6-1 2-1 5-0\nmoves 6-6 6-1 6-2", 2, 2},
		{"going out at either end", "block", "rules hand=3\nround\nhand 6-6 6-2 2-1\nhand 6-1 5-0 4-4\nmoves 6-6 6-1 6-2 pass", 2, 1},
		{"a double counts twice", "five-up", "rules hand=4 spinners=none\nround\nhand 3-2 3-1 6-3 0-0\nhand 2-1 3-3 5-0 4-4\nlead 1\nmoves 3-2 2-1 3-1@2-1 3-3@3-1", 2, 2},
		{"the first tile of a tower", "skyscraper", "rules hand=4\nround\nhand 1-1 2-1 2-1 1-1\nhand 6-6 5-5 4-4 3-3", 24, 6},
		{"tiles never seen", "concentration", "round\ngrid 6-1 0-0 5-2 3-3\nmoves a1 b1 c1 d1", 28, 4},
		{"trains", "mexican-train", "rules hand=3\nround\nhand 9-9 1-1 2-2\nhand 9-3 3-5 5-6\nmoves 9-9", 2, 2},
	} {
		m := recordtest.Parse(t, "dominoes 1\ngame "+c.game+"\nseat human Ada\nseat human Noor\n"+c.lines).Match
		if legal, got := m.Legal(), choice.Of(m.View(m.Turn())); len(legal) != c.legal || got.Len() != c.distinct {
			t.Errorf("%s: %v come to %v, want %d and %d", c.name, legal, got.Moves(), c.legal, c.distinct)
		}
	}
}

// future describes every way in which a round can go on for some moves, by the tiles
// laid and the points scored, but not by where they lie.
func future(r rules.Round, depth int) string {
	text := fmt.Sprint(r.Turn())
	for seat := range r.Options().Seats() {
		text += fmt.Sprint(" ", r.Points(seat))
	}
	if depth == 0 {
		return text
	}
	var ways []string
	for _, m := range r.Moves(nil) {
		next := r
		next.Apply(m)
		ways = append(ways, m.Tile().String()+future(next, depth-1))
	}
	slices.Sort(ways)
	return fmt.Sprint(text, slices.Compact(ways))
}

func TestTheSameChoiceHasTheSameFuture(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, o := range []*rules.Options{
		matchtest.Options(t, rules.Block, 4, "teams=yes", "capicua=25"),
		matchtest.Options(t, rules.Draw, 2),
		matchtest.Options(t, rules.FiveUp, 2),
		matchtest.Options(t, rules.FiveUp, 3, "spinners=first"),
		matchtest.Options(t, rules.FiveUp, 2, "spinners=none"),
		matchtest.Options(t, rules.ChickenFoot, 3),
		matchtest.Options(t, rules.MexicanTrain, 3),
		matchtest.Options(t, rules.Skyscraper, 2, "hand=4"),
	} {
		depth, wanted := 3, 40
		if o.Game().Shape() == rules.ShapeTower {
			depth, wanted = 1, 200
		}
		for seed, merged := uint64(0), 0; merged < wanted; seed++ {
			if seed > 500 {
				t.Fatalf("%v: only %d moves were merged", o.Game(), merged)
			}
			for m := matchtest.Deal(t, o, seed); m.Status() == rules.Playing; {
				legal, choices := m.Legal(), choice.Of(m.View(m.Turn()))
				for _, move := range legal {
					if like := choices.Like(move); like != move {
						a, b := *m.Round(), *m.Round()
						a.Apply(move)
						b.Apply(like)
						if merged++; future(a, depth) != future(b, depth) {
							t.Fatalf("%v, seed %d: %v is not the same as %v", o.Game(), seed, move, like)
						}
					}
				}
				if _, err := m.Play(legal[random.IntN(len(legal))]); err != nil {
					t.Fatal(err)
				}
			}
		}
	}
}
