package coach

import (
	"iter"
	"math"
	"slices"
	"testing"

	"dominoes/internal/bot"
	"dominoes/internal/player"
	"dominoes/internal/testkit/matchtest"
	"dominoes/rules"
)

// everyDeal yields each way of sharing the unseen tiles among the hidden hands
// that agrees with what they are known to lack.
func everyDeal(v *rules.View) iter.Seq[*rules.Round] {
	return func(yield func(*rules.Round) bool) {
		lacks := bot.Lacks(v)
		hands := make([]rules.TileSet, v.Options().Players())
		var deal func(tiles, undealt []rules.Tile) bool
		deal = func(tiles, undealt []rules.Tile) bool {
			if len(tiles) == 0 {
				var r rules.Round
				v.Fill(&r, hands, undealt)
				return yield(&r)
			}
			for seat := range v.Options().Seats() {
				if hand := hands[seat]; seat != v.Seat() && hand.Len() < v.Held(seat) && tiles[0].Numbers()&lacks[seat] == 0 {
					hands[seat] = hand.With(tiles[0])
					more := deal(tiles[1:], undealt)
					if hands[seat] = hand; !more {
						return false
					}
				}
			}
			return len(undealt) == v.Boneyard() || deal(tiles[1:], append(undealt, tiles[0]))
		}
		deal(slices.Collect(v.Unseen().All()), nil)
	}
}

// provenBlunders returns the moves of an endgame that some other move beats by ten
// points or more, however the hidden tiles lie.
func provenBlunders(tb testing.TB, v *rules.View) (blunders []rules.Move) {
	tb.Helper()
	const mostInHands, mostUnseen = 12, 9
	legal, inHands := v.Legal(), v.Unplayed().Len()-v.Boneyard()
	if len(legal) < 2 || v.Drawable() > 0 || inHands > mostInHands || v.Unseen().Len() > mostUnseen {
		return nil
	}
	var beats [][2]rules.Move
	for _, better := range legal {
		for _, worse := range legal {
			beats = append(beats, [2]rules.Move{better, worse})
		}
	}
	for r := range everyDeal(v) {
		values := matchtest.Solve(tb, r)
		beats = slices.DeleteFunc(beats, func(pair [2]rules.Move) bool { return values[pair[0]]-values[pair[1]] < mistakePoints })
		if len(beats) == 0 {
			break
		}
	}
	for _, pair := range beats {
		if !slices.Contains(blunders, pair[1]) {
			blunders = append(blunders, pair[1])
		}
	}
	return blunders
}

// endgames are the tables whose rounds often end with nothing left to draw.
func endgames(tb testing.TB) []*rules.Options {
	tb.Helper()
	return []*rules.Options{
		matchtest.Options(tb, rules.Draw, 2, "draw=until"),
		matchtest.Options(tb, rules.Block, 2, "hand=12"),
		matchtest.Options(tb, rules.Block, 4, "teams=yes"),
		matchtest.Options(tb, rules.FiveUp, 2, "hand=12"),
		matchtest.Options(tb, rules.ChickenFoot, 2),
		matchtest.Options(tb, rules.MexicanTrain, 2, "hand=24"),
	}
}

// flagBlunders grades the first proven blunder of each round until it has met a
// number of them, and returns how many it calls mistakes or worse.
func flagBlunders(tb testing.TB, o *rules.Options, wanted int) (flagged int) {
	tb.Helper()
	for seed, met := uint64(0), 0; met < wanted; seed++ {
		for m := range positions(tb, o, seed) {
			view := m.View(m.Turn())
			if blunders := provenBlunders(tb, view); blunders != nil {
				d := Decision{Seat: m.Turn(), Move: blunders[0]}
				if err := grade(tb.Context(), player.Expert, view, bot.StakesOf(view), everyone, &d); err != nil {
					tb.Fatal(err)
				}
				if met++; d.Grade >= Mistake {
					flagged++
				}
				break
			}
		}
	}
	return flagged
}

func TestProvenBlundersAreFlagged(t *testing.T) {
	const each = 3
	flagged, met := 0, 0
	for _, o := range matchtest.Sweep(endgames(t)) {
		flagged, met = flagged+flagBlunders(t, o, each), met+each
	}
	if 10*flagged < 9*met {
		t.Errorf("%d of %d proven blunders are flagged", flagged, met)
	}
}

// In two-player Block the deal decides the margin, but for the players' faults.
func TestInBlockLossesAreTheSolversAndLuckIsTheDeal(t *testing.T) {
	for seed := range uint64(2) {
		r := played(t, matchtest.Options(t, rules.Block, 2), seed, 1, player.Random, player.Greedy)
		report := review(t, r, Scope{})
		for i, d := range report.Decisions {
			values, best := matchtest.Solve(t, r.Match.Rewind(1, d.Moves).Round()), math.Inf(-1)
			for _, value := range values {
				best = max(best, value)
			}
			if d.Loss != best-values[d.Move] || values[d.Best] != best || d.Noise != 0 || (d.Grade == Best) != (d.Loss == 0) {
				t.Errorf("seed %d: the solver gives %v, and the review %+v", seed, values, d)
			}
			if luck := report.Players[d.Seat].Luck; i == 0 && luck != best {
				t.Errorf("seed %d: the deal is worth %v, and the luck is %v", seed, best, luck)
			}
		}
		if len(report.Faults()) == 0 {
			t.Errorf("seed %d: random play made no fault", seed)
		}
	}
}
