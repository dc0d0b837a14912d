package tracker

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"dominoes/internal/testkit/matchtest"
	"dominoes/rules"
)

func TestWhatTheTrackerIsSureOfIsTrue(t *testing.T) {
	lacks, sure := 0, 0
	for _, game := range rules.Games() {
		for seed, o := range matchtest.CoveringTables(game, rand.New(rand.NewPCG(1, 1)), 3) {
			for m := range matchtest.Positions(t, o, uint64(seed)) {
				if (m.MoveCount()+seed)%23 > 0 || m.MoveCount() > 100 {
					continue
				}
				tracker, ok := Track(m.View(m.Turn()))
				if ok == (game == rules.Concentration) {
					t.Fatalf("%v has a tracker: %v", game, ok)
				}
				if ok {
					l, s := checkAgainst(t, tracker, m.Round())
					lacks, sure = lacks+l, sure+s
				}
			}
		}
	}
	if lacks < 30 || sure < 30 {
		t.Errorf("only %d lacks and %d sure tiles were checked", lacks, sure)
	}
}

// checkAgainst holds a tracker to the true hands, and counts its lacks and sure tiles.
func checkAgainst(t *testing.T, tracker Tracker, r *rules.Round) (lacks, sure int) {
	t.Helper()
	name, unseen := matchtest.Name(r.Options()), r.Unplayed().Minus(r.Hand(r.Turn()))
	var guessed rules.TileSet
	for _, g := range tracker.Guesses {
		if guessed = guessed.With(g.Tile); g.Chance < 1 {
			continue
		}
		if sure++; len(g.Holders) > 1 || shareWith(r, g.Holders[0], g.Tile, unseen) == 0 {
			t.Fatalf("%s: %+v is wrong", name, g)
		}
	}
	if tracker.Unseen != unseen || guessed != unseen || tracker.Pips != unseen.Pips() {
		t.Fatalf("%s: %v are unseen, not %+v", name, unseen, tracker)
	}
	pips := 0.0
	for _, h := range tracker.Holders {
		if pips += h.Pips; h.Lacks == 0 {
			continue
		}
		if lacks++; !r.Hand(h.Seat).Showing(h.Lacks).IsEmpty() {
			t.Fatalf("%s: %v holds %v, and does not lack %v", name, h.Seat, r.Hand(h.Seat), h.Lacks)
		}
	}
	if math.Abs(pips-float64(tracker.Pips)) > 1e-6 {
		t.Fatalf("%s: the holders have %v pips of %d", name, pips, tracker.Pips)
	}
	return lacks, sure
}

func guessOf(t *testing.T, lines string, high, low int) Guess {
	t.Helper()
	tracker, _ := Track(matchtest.Read(t, lines).View(0))
	return tracker.Guesses[slices.IndexFunc(tracker.Guesses, func(g Guess) bool { return g.Tile == rules.NewTile(high, low) })]
}

func TestWithNothingToGoOnTheChancesAreThoseOfTheDeal(t *testing.T) {
	g := guessOf(t, "game block\nrules lead=lot teams=yes\nseat human A\nseat human B\nseat human C\nseat human D\nround\n"+
		"hand 4-0 5-1 6-6 3-2 6-1 4-3 2-1\nhand 3-1 6-3 6-2 5-3 6-5 2-0 5-5\nhand 1-1 1-0 4-2 3-0 6-0 4-4 2-2\nhand 5-2 4-1 6-4 0-0 3-3 5-0 5-4\nlead 1", 5, 5)
	if len(g.Holders) != 3 || math.Abs(g.Chance-1.0/3) > 1e-9 {
		t.Errorf("the guess is %+v", g)
	}
}

func TestPassesLeadsAndChoicesAllTell(t *testing.T) {
	const round = "game draw\nrules hand=5\nseat human Ada\nseat human Noor\nround\nhand 5-5 6-2 6-1 4-1 0-0\n"
	const passed, chose = round + "hand 4-3 4-4 2-1 3-3 1-1\nboneyard 3-0\nmoves 5-5 draw pass", round + "hand 5-0 4-4 2-1 3-3 1-1\nmoves 5-5 5-0"
	for _, c := range []struct {
		why, lines  string
		high, low   int
		least, most float64
	}{
		{"it would have led", chose, 6, 6, 1, 1},
		{"it would lead", round + "hand 5-0 4-4 2-1 3-3 1-1", 6, 6, 1, 1},
		{"nothing is known of it", chose, 3, 2, 0.7, 0.82},
		{"it was heavier than the tile chosen", chose, 6, 5, 0.88, 0.96},
		{"it would have been played", passed, 5, 3, 1, 1},
		{"it can only be the tile drawn", passed, 6, 6, 0.88, 0.96},
	} {
		if g := guessOf(t, c.lines, c.high, c.low); g.Holders[0] != Boneyard || g.Chance < c.least || g.Chance > c.most {
			t.Errorf("%s, so it is %v to %v in the boneyard, not %+v", c.why, c.least, c.most, g)
		}
	}
}

// BenchmarkTrack asks at every position of a round, at a small table and at the largest.
func BenchmarkTrack(b *testing.B) {
	for _, o := range []*rules.Options{
		matchtest.Options(b, rules.Block, 4), matchtest.Options(b, rules.MexicanTrain, 4), matchtest.Options(b, rules.MexicanTrain, rules.MaxSeats),
	} {
		var views []*rules.View
		for m := range matchtest.Positions(b, o, 1) {
			views = append(views, m.View(0))
		}
		b.Run(matchtest.Name(o), func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				Track(views[i*7%len(views)])
			}
		})
	}
}
