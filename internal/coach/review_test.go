package coach

import (
	"context"
	"errors"
	"math"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"

	"dominoes/internal/bot"
	"dominoes/internal/coach/choice"
	"dominoes/internal/player"
	"dominoes/internal/record"
	"dominoes/internal/testkit/matchtest"
	"dominoes/rules"
)

// played returns a match in which each seat has a level, up to the end of a round.
func played(tb testing.TB, o *rules.Options, seed uint64, rounds int, levels ...player.Level) *record.Record {
	tb.Helper()
	m := rules.NewMatch(o)
	for m.Status() == rules.RoundOver && m.Table().Round() < rounds {
		if _, err := m.Start(m.NextDeal(seed)); err != nil {
			tb.Fatal(err)
		}
		for m.Status() == rules.Playing {
			step(tb, m, levels[m.Turn()], seed)
		}
	}
	return seated(m, levels...)
}

func review(tb testing.TB, r *record.Record, scope Scope) Report {
	tb.Helper()
	report, err := Reviewer{}.Review(tb.Context(), r, scope)
	if err != nil {
		tb.Fatal(err)
	}
	return report
}

func TestOnlyALossBeyondTheNoiseIsAFault(t *testing.T) {
	for _, c := range []struct {
		typical, loss, noise float64
		want                 Grade
	}{
		{24, 0, 0, Good}, {24, 0.1, 0, Good}, {200, 1, 0, Inaccuracy}, {24, 20, 7, Good}, {24, 1, 0, Inaccuracy}, {24, 2.9, 0.5, Inaccuracy},
		{24, 3, 0.5, Mistake}, {24, 12, 3, Blunder}, {1, 0.2, 0.05, Mistake}, {200, 10, 0, Mistake},
	} {
		if got := gradeOf(c.loss, c.noise, bot.Stakes{Typical: c.typical, Scale: 1}); got != c.want {
			t.Errorf("%+v is graded %v", c, got)
		}
	}
}

func TestGradesFollowTheStakes(t *testing.T) {
	for _, scale := range []float64{0.04, 1, 5} {
		stakes := bot.Stakes{Typical: 200 * scale, Scale: scale}
		for loss, want := range map[float64]Grade{0.5: Good, 5: Inaccuracy, 20: Mistake, 150: Blunder} {
			if got := gradeOf(loss*scale, 0, stakes); got != want {
				t.Errorf("with %+v, a loss of %v is graded %v, want %v", stakes, loss*scale, got, want)
			}
		}
	}
}

func TestAReviewNamesTheBonusThatWasMissed(t *testing.T) {
	r := read(t, "block", "rules hand=4 capicua=25\nround\nhand 4-0 4-4 5-0 5-4\nhand 2-1 3-3 5-5 6-2\nmoves 5-5 5-0 pass 4-0 pass 5-4@5-5")
	decisions := review(t, r, Scope{OnShow: []rules.Seat{0}}).Decisions
	d := decisions[len(decisions)-1]
	if d.Grade != Blunder || d.Loss != 25 || !strings.Contains(d.Advice, "capicúa, worth 25") {
		t.Errorf("it is graded %+v", d)
	}
}

func TestThrowingTheMatchAwayIsOneBlunderAndNotTen(t *testing.T) {
	// Ada can win on the spot with the 6-4, and Noor is as near.
	const round = "round\nhand 6-2 6-4 2-1\nhand 6-6 5-5 3-0\nlead 1\nmoves 6-2"
	d := review(t, read(t, "five-up", "rules hand=3\nscores 60 60\n"+round), Scope{OnShow: []rules.Seat{0}}).Decisions[0]
	typical := bot.StakesOf(matchtest.Deal(t, matchtest.Options(t, rules.FiveUp, 2, "hand=3"), 1).View(0)).Typical
	if d.Best.String() != "6-4" || !d.ForMatch || d.Grade != Blunder || d.Loss > 2*typical {
		t.Errorf("with a typical margin of %v, it is graded %+v", typical, d)
	}
	if !strings.Contains(d.Advice, "it scores 2, which wins the match") {
		t.Errorf("the advice is %q", d.Advice)
	}
}

func TestAReviewIsTheSameOnOneCoreAndOnSeveral(t *testing.T) {
	r := played(t, matchtest.Options(t, rules.Draw, 2), 1, 2, player.Random, player.Greedy)
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	one := review(t, r, Scope{})
	runtime.GOMAXPROCS(4)
	var steps []int
	several, err := Reviewer{Progress: func(done, total int) {
		if steps = append(steps, done); total != len(one.Decisions) {
			t.Errorf("progress counts %d decisions of %d", total, len(one.Decisions))
		}
	}}.Review(t.Context(), r, Scope{})
	if err != nil || !reflect.DeepEqual(one, several) {
		t.Fatalf("one core gives\n%+v\nand several\n%+v (%v)", one, several, err)
	}
	if len(steps) != len(one.Decisions)+1 || !slices.IsSorted(steps) || steps[len(steps)-1] != len(one.Decisions) {
		t.Errorf("progress went %v", steps)
	}

	second := slices.DeleteFunc(one.Decisions, func(d Decision) bool { return d.Round != 2 })
	if got := review(t, r, Scope{Round: 2}).Decisions; len(got) == 0 || !reflect.DeepEqual(got, second) {
		t.Errorf("round 2 by itself gives\n%+v, want\n%+v", got, second)
	}
}

func TestEveryRealChoiceIsADecisionAndNoOtherMoveIs(t *testing.T) {
	for _, o := range tables(t) {
		r := played(t, o, 2, 2, slices.Repeat([]player.Level{player.Greedy}, o.Players())...)
		var want []Decision
		for i, round := range r.Match.Log() {
			m := r.Match.Rewind(i+1, 0)
			for made, move := range round.Moves {
				if choice.Of(m.View(m.Turn())).Len() > 1 {
					want = append(want, Decision{Round: i + 1, Moves: made, Seat: m.Turn(), Move: move})
				}
				if _, err := m.Play(move); err != nil {
					t.Fatal(err)
				}
			}
		}
		if got := (Reviewer{}).Recall(r, Scope{}); !reflect.DeepEqual(got, want) {
			t.Errorf("%v has the decisions\n%v, want\n%v", o.Game(), got, want)
		}
	}
}

func TestACancelledReviewStops(t *testing.T) {
	r := played(t, matchtest.Options(t, rules.Skyscraper, 2), 1, 1, player.Random, player.Random)
	ctx, cancel := context.WithCancel(t.Context())
	graded := 0
	_, err := Reviewer{Progress: func(done, _ int) {
		graded = done
		cancel()
	}}.Review(ctx, r, Scope{})
	if !errors.Is(err, context.Canceled) || graded > 0 {
		t.Errorf("it graded %d decisions, and ended with %v", graded, err)
	}
}

func TestAnUnfinishedRoundKeepsItsSecrets(t *testing.T) {
	seatsGraded := func(r *record.Record, scope Scope) (seats []rules.Seat) {
		for _, d := range (Reviewer{}).Recall(r, scope) {
			seats = append(seats, d.Seat)
		}
		slices.Sort(seats)
		return slices.Compact(seats)
	}
	const draw = "rules hand=4\nround\nhand 6-6 6-1 6-2 0-0\nhand 6-5 6-4 3-3 2-2\nmoves 6-6 6-5 6-1"
	for _, shown := range [][]rules.Seat{nil, {0}, {1}, {0, 1}} {
		if got := seatsGraded(read(t, "draw", draw), Scope{OnShow: shown}); !slices.Equal(got, shown) {
			t.Errorf("seats %v are graded, want %v", got, shown)
		}
	}
	if hidden := review(t, read(t, "draw", draw), Scope{}).HiddenRound; hidden != 1 {
		t.Errorf("the hidden round is %d", hidden)
	}
}

func TestAPartnersLossIsSharedAndTheOpponentsGainIt(t *testing.T) {
	for _, c := range []struct {
		opts *rules.Options
		want []float64
	}{
		{matchtest.Options(t, rules.Block, 4, "teams=yes"), []float64{6, -6, 6, -6}},
		{matchtest.Options(t, rules.Block, 4), []float64{2, -6, 2, 2}},
	} {
		r := played(t, c.opts, 1, 1, player.Greedy, player.Greedy, player.Greedy, player.Greedy)
		for seat, p := range newReport(r, Scope{}, []Decision{{Round: 1, Seat: 1, Verdict: Verdict{Loss: 6}}}).Players {
			if margin := bot.Margin(r.Match.Table(), rules.Seat(seat)); p.Skill != c.want[seat] || math.Abs(p.Skill+p.Luck-margin) > 1e-9 {
				t.Errorf("teams %v: seat %d has %+v for a margin of %v", c.opts.Teams(), seat+1, p, margin)
			}
		}
	}
}

func TestFaultsAreRankedWithPeoplesFirst(t *testing.T) {
	report := Report{Decisions: []Decision{
		{Moves: 0, Verdict: Verdict{Loss: 30, Grade: Blunder}},
		{Moves: 1, Verdict: Verdict{Loss: 2, Grade: Inaccuracy}, Person: true},
		{Moves: 2, Verdict: Verdict{Loss: 40, Grade: Good}, Person: true},
		{Moves: 3, Verdict: Verdict{Loss: 5, Grade: Mistake}, Person: true},
	}}
	var got []int
	for _, d := range report.Faults() {
		got = append(got, d.Moves)
	}
	if want := []int{3, 1, 0}; !slices.Equal(got, want) {
		t.Errorf("the faults are moves %v, want %v", got, want)
	}
}
