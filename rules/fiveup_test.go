package rules_test

import (
	"slices"
	"strings"
	"testing"

	"dominoes/rules"
)

// counts plays moves, and holds the count after each.
func (g *table) counts(moves string, want ...int) {
	g.t.Helper()
	var got []int
	for m := range strings.FieldsSeq(moves) {
		g.play(m)
		got = append(got, sum(g.Table().Layout().Count()))
	}
	equal(g.t, "the counts", got, want)
}

func sum(numbers []int) (total int) {
	for _, n := range numbers {
		total += n
	}
	return total
}

const sixesAndFives = `
	round
	hand 6-6 6-2 6-1 5-3 5-1
	hand 6-3 6-5 4-2 5-5 5-0`

func TestSixTwoThenFourTwoCountsTenAndScoresTwo(t *testing.T) {
	g := sit(t, rules.FiveUp, 2, sixesAndFives)
	g.offers(1, "6-6 6-2 6-1 5-3 5-1")
	g.counts("6-2 4-2@6-2", 8, 10)
	g.caused(rules.Counted{Terms: []int{4, 6}})
	g.caused(rules.Scored{Seat: 1, Points: 2})
}

func TestALeadOfDoubleFiveScoresTwo(t *testing.T) {
	g := sit(t, rules.FiveUp, 2, sixesAndFives+"\nlead 2")
	g.play("5-5")
	g.caused(rules.Scored{Seat: 1, Points: 2})
}

func TestEveryDoubleIsASpinnerThatTakesFourTiles(t *testing.T) {
	g := sit(t, rules.FiveUp, 2, sixesAndFives)
	g.counts("6-6 6-3@6-6 6-2@6-6 6-5@6-6", 12, 15, 5, 10)
	g.play("6-1@6-6")
	equal(t, "the open numbers", g.Table().Wanted().String(), "1, 2, 3 or 5")
}

func TestADoubleCountsUntilItTouchesTwoTiles(t *testing.T) {
	g := sit(t, rules.FiveUp, 2, sixesAndFives)
	g.counts("5-3 5-5@5-3 5-1@5-5", 8, 13, 4)
	g.offers(2, "6-3@5-3 6-5@5-5 5-0@5-5") // Its tips stay playable.
}

func TestTheSpinnersOptionSaysWhichDoublesTakeFourTiles(t *testing.T) {
	// 5-5 is the first double though it is not led; then each double gets a tile.
	const round = `
		round
		hand 5-3 5-1 3-2 0-0 6-0
		hand 5-5 3-3 4-0 4-4 6-6
		moves 5-3 5-5@5-3 5-1@5-5 3-3@5-3 3-2@3-3`
	for spinners, open := range map[string]string{"all": "1, 2, 3 or 5", "first": "1, 2 or 5", "none": "1 or 2"} {
		g := sit(t, rules.FiveUp, 2, "rules spinners="+spinners+round)
		equal(t, spinners, g.Table().Wanted().String(), open)
		equal(t, "the count", sum(g.Table().Layout().Count()), 3)
	}
}

func TestInFiveUpAPlayerDrawsUntilATileFits(t *testing.T) {
	g := sit(t, rules.FiveUp, 2, stuckOnSixes+"boneyard 3-3 2-0 6-5\nmoves 6-6 draw draw")
	g.refuses("pass", rules.MustDraw{}, "you must draw")
	g.play("draw")
	g.offers(2, "6-5@6-6")
}

func TestTheLosersPipsAreSummedDividedByFiveAndRounded(t *testing.T) {
	for hands, points := range map[string]int{"4-0\nhand 2-1": 1, "2-2\nhand 3-1": 2, "1-1\nhand 0-0": 0} {
		g := sit(t, rules.FiveUp, 3, "rules hand=1\nround\nhand 6-6\nhand "+hands+"\nmoves 6-6")
		g.ended(rules.WentOut, 1, points, 0, 0)
	}
}

func TestAPlayThatReachesTheTargetWinsAtOnceWithNoEndOfRoundPoints(t *testing.T) {
	g := sit(t, rules.FiveUp, 2, "scores 59 60"+sixesAndFives+"\nmoves 6-2 4-2")
	g.ended(rules.ReachedTarget, 2, 59, 62)
	g.wonBy(2)

	last := sit(t, rules.FiveUp, 2, "rules hand=1\nscores 59 0\nround\nhand 5-5\nhand 6-6\nmoves 5-5")
	last.ended(rules.ReachedTarget, 1, 61, 0)
}

func TestPartnersShareThePointsOfAPlay(t *testing.T) {
	g := sit(t, rules.FiveUp, 4, `
		rules hand=2 teams=yes
		round
		hand 5-5 1-0
		hand 2-0 3-0
		hand 4-0 5-0
		hand 6-0 1-1
		moves 5-5`)
	for seat, want := range []int{2, 0, 2, 0} {
		equal(t, "points", g.Table().Total(rules.Seat(seat)), want)
	}
}

// The engine keeps only the open ends. This works the count out from the whole
// tree instead.
func TestTheCountAgreesWithTheWholeLayout(t *testing.T) {
	for seed := range uint64(90) {
		spinners := []string{"all", "first", "none"}[seed%3]
		m := rules.NewMatch(terms(rules.FiveUp, 2, "set=9 hand=20 target=999 spinners="+spinners))
		playRound(m, seed)
		touching := map[rules.Tile][]rules.Tile{}
		for _, event := range m.View(rules.NoSeat).History() {
			switch e := event.(type) {
			case rules.Laid:
				laid, onto := e.Move.Tile(), e.Move.Onto()
				if touching[laid] = nil; e.Move.Kind() == rules.KindJoin {
					touching[laid], touching[onto] = []rules.Tile{onto}, append(touching[onto], laid)
				}
			case rules.Counted:
				equal(t, "the count", sum(e.Terms), countOf(touching))
			}
		}
	}
}

func countOf(touching map[rules.Tile][]rules.Tile) (count int) {
	for t, neighbours := range touching {
		for _, number := range []int{t.High(), t.Low()} {
			covered := slices.ContainsFunc(neighbours, func(n rules.Tile) bool { return n.Has(number) })
			if t.IsDouble() && len(neighbours) <= 1 || !t.IsDouble() && !covered {
				count += number
			}
		}
	}
	return count
}
