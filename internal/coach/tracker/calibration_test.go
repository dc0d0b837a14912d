package tracker

import (
	"flag"
	"fmt"
	"math"
	"testing"

	"dominoes/internal/bot"
	"dominoes/internal/player"
	"dominoes/internal/testkit/matchtest"
	"dominoes/rules"
)

// The measurement behind the manual's figures takes minutes: make calibration.
var rounds = flag.Int("rounds", 0, "measure the chances over this many rounds at each short table, and a quarter as many at each long one")

// firstSeed is past those on which the styles were tuned.
const firstSeed = 1000

// A tenth gathers the guesses whose chances are nearest to one multiple of 10%.
type tenth struct{ tiles, given, there float64 }

// A tally is the guesses at some tables, by tenths.
type tally [11]tenth

// add checks a position's guesses against its hands. A tile with several likeliest
// holders counts in equal parts for each.
func (y *tally) add(m *rules.Match) {
	t, _ := Track(m.View(m.Turn()))
	r := m.Round()
	for _, g := range t.Guesses {
		if g.Chance == 1 {
			continue // Another test holds these to be right every time.
		}
		bin := &y[int(math.Round(10*g.Chance))]
		bin.tiles, bin.given = bin.tiles+1, bin.given+g.Chance
		for _, seat := range g.Holders {
			bin.there += shareWith(r, seat, g.Tile, t.Unseen) / float64(len(g.Holders))
		}
	}
}

// shareWith returns how much of an unseen tile a holder has: of two copies, it may be half.
func shareWith(r *rules.Round, seat rules.Seat, tile rules.Tile, unseen rules.TileSet) float64 {
	copies := rules.NewTileSet(tile, tile).Intersect(unseen)
	held := unseen
	for other := range r.Options().Seats() {
		if other == seat {
			held = r.Hand(seat)
		} else if seat == Boneyard && other != r.Turn() {
			held = held.Minus(r.Hand(other))
		}
	}
	return float64(held.Intersect(copies).Len()) / float64(copies.Len())
}

// follow has a level play a round in every seat, and checks the tracker at every few moves.
func (y *tally) follow(t *testing.T, o *rules.Options, level player.Level, seed uint64, every int) {
	t.Helper()
	for m := matchtest.Deal(t, o, seed); m.Status() == rules.Playing; {
		if (m.MoveCount()+int(seed))%every == 0 {
			y.add(m)
		}
		move, err := bot.Choose(t.Context(), level, m.View(m.Turn()), seed)
		if err != nil {
			t.Fatal(err)
		}
		matchtest.Play(t, m, move)
	}
}

// check fails for any tenth that has enough tiles, and is out by over five points.
func (y *tally) check(t *testing.T, fewest float64) (checked int) {
	t.Helper()
	for i, bin := range y {
		if bin.tiles < fewest {
			continue
		}
		if checked++; math.Abs(bin.there-bin.given) > 0.05*bin.tiles {
			t.Errorf("about %d%%: %v", 10*i, bin)
		}
	}
	return checked
}

func (b tenth) String() string {
	return fmt.Sprintf("%.0f→%.0f (%.0f)", 100*b.given/b.tiles, 100*b.there/b.tiles, b.tiles)
}

func (y *tally) String() (text string) {
	for _, bin := range y {
		if bin.tiles > 0 {
			text += "  " + bin.String()
		}
	}
	return text
}

func TestTheChancesAreCalibrated(t *testing.T) {
	for _, level := range []player.Level{player.Easy, player.Greedy} {
		var all tally
		for seed := range uint64(40) {
			all.follow(t, matchtest.Options(t, rules.Draw, 2), level, seed, 13)
			all.follow(t, matchtest.Options(t, rules.Block, 3), level, seed, 13)
		}
		if checked := all.check(t, 200); checked < 3 {
			t.Errorf("against %s, only %d tenths have enough tiles:%v", level, checked, &all)
		}
	}
}

func TestMeasureCalibration(t *testing.T) {
	if *rounds == 0 {
		t.Skip("needs -rounds")
	}
	t.Log("Each figure is the chance given→the share that were there (the tiles).")
	for _, level := range []player.Level{player.Expert, player.Greedy} {
		var all tally
		for _, table := range []struct {
			opts          *rules.Options
			rounds, every int
		}{
			{matchtest.Options(t, rules.Block, 4, "teams=yes"), *rounds, 5},
			{matchtest.Options(t, rules.Draw, 2), *rounds, 7},
			{matchtest.Options(t, rules.FiveUp, 2), *rounds, 7},
			{matchtest.Options(t, rules.ChickenFoot, 4), *rounds / 4, 17},
			{matchtest.Options(t, rules.MexicanTrain, 4), *rounds / 4, 23},
			{matchtest.Options(t, rules.Skyscraper, 2), *rounds / 4, 11},
		} {
			var here tally
			for seed := range uint64(table.rounds) {
				here.follow(t, table.opts, level, firstSeed+seed, table.every)
			}
			for i, bin := range here {
				all[i] = tenth{all[i].tiles + bin.tiles, all[i].given + bin.given, all[i].there + bin.there}
			}
			t.Logf("%s, %s:%v", level, matchtest.Name(table.opts), &here)
		}
		t.Logf("%s, in all:%v", level, &all)
		all.check(t, 300)
	}
}
