package bot_test

import (
	"context"
	"errors"
	"flag"
	"iter"
	"math"
	"slices"
	"testing"

	"dominoes/internal/bot"
	"dominoes/internal/bot/belief"
	"dominoes/internal/bot/stat"
	"dominoes/internal/player"
	"dominoes/internal/testkit/matchtest"
	"dominoes/rules"
)

// played yields the positions of a round in which each seat has a level.
func played(t *testing.T, o *rules.Options, seed uint64, levels ...player.Level) iter.Seq[*rules.Match] {
	t.Helper()
	return func(yield func(*rules.Match) bool) {
		for m := matchtest.Deal(t, o, seed); m.Status() == rules.Playing && yield(m); {
			matchtest.Play(t, m, choose(t, levels[int(m.Turn())%len(levels)], m.View(m.Turn()), seed))
		}
	}
}

func TestTheMasterTellsACasualPlayerFromACarefulOne(t *testing.T) {
	t.Parallel()
	for _, game := range []*rules.Game{rules.Block, rules.ChickenFoot, rules.MexicanTrain} {
		var greedy, medium stat.Mean
		for seed := range uint64(12) {
			var late *rules.View
			for m := range played(t, matchtest.Options(t, game, 3), seed, player.Easy, player.Greedy, player.Medium) {
				late = m.View(0)
			}
			chances, err := bot.CasualChances(t.Context(), late)
			if err != nil || chances[0] != 0 {
				t.Fatalf("%s: the chances are %v, and the error %v", game, chances, err)
			}
			greedy.Add(chances[1])
			medium.Add(chances[2])
		}
		if greedy.Value() < medium.Value()+0.25 {
			t.Errorf("%s: greedy seems casual %.2f of the time, and medium %.2f", game, greedy.Value(), medium.Value())
		}
	}
}

func TestTheMastersAnalysisBeginsWithItsMove(t *testing.T) {
	t.Parallel()
	m := choiceIn(t, matchtest.Options(t, rules.Block, 4, "teams=yes"), 3, 9)
	v := m.View(m.Turn())
	move, _ := bot.Choose(t.Context(), player.Master, v, 1)
	master, err := bot.AnalyseAs(t.Context(), player.Master, v, 1)
	expert, _ := bot.Analyse(t.Context(), v, 1)
	if err != nil || len(master.Moves) != len(m.Legal()) || master.Moves[0].Move != move {
		t.Fatalf("the master plays %s, and its analysis is %+v, %v", move, master, err)
	}
	if ours, theirs := master.Moves[1].Noise, expert.Moves[1].Noise; ours <= 0 || ours >= theirs {
		t.Errorf("the master's noise is %v, and the expert's %v", ours, theirs)
	}
}

func TestTheMasterStopsWhenItIsNoLongerWanted(t *testing.T) {
	t.Parallel()
	m := choiceIn(t, matchtest.Options(t, rules.Block, 4), 1, 1)
	if _, err := bot.Choose(&expiringContext{t.Context(), 5}, player.Master, m.View(m.Turn()), 1); !errors.Is(err, context.Canceled) {
		t.Errorf("the error is %v", err)
	}
}

// help says what a move does for the mover's partner, from the engine's own ends.
func help(m *rules.Match, move rules.Move) (points int) {
	var theirs, passed rules.Numbers
	partner := (m.Turn() + 2) % 4
	for i, step := range m.View(partner).Steps() {
		if step.Seat != partner {
			continue
		}
		if !step.Move.Lays() {
			passed |= m.Rewind(1, i).Table().Wanted()
		}
		for end := range m.Rewind(1, i+1).Table().Layout().Ends() {
			if step.Move.Lays() && end.Tile == step.Move.Tile() {
				theirs |= 1 << end.Number
			}
		}
	}
	r := m.Round()
	r.Apply(move)
	return min((r.Wanted()&theirs&^passed).Len(), 1) - (r.Wanted() & passed).Len()
}

var supportCases = flag.Int("support", 0, "measure the support of a partner in this many `cases` of level moves")

// A case is a position in which the move made and another differ in the help that they give, and
// are within two standard errors of each other on deals that had no part in the choice.
func TestMeasureSupport(t *testing.T) {
	if *supportCases == 0 {
		t.Skip("make support runs it")
	}
	o, cases, master, expert := matchtest.Options(t, rules.Block, 4, "teams=yes"), 0, 0, 0
	for seed := uint64(1000); cases < *supportCases; seed++ {
		for m := range played(t, o, seed, player.Medium) {
			moves, v := m.Legal(), m.View(m.Turn())
			if cases == *supportCases || !slices.ContainsFunc(moves, func(move rules.Move) bool { return help(m, move) != help(m, moves[0]) }) {
				continue
			}
			a, err := bot.AnalyseAs(t.Context(), player.Master, v, seed)
			if err != nil {
				t.Fatal(err)
			}
			most, least := math.MinInt, math.MaxInt
			for _, r := range a.Moves {
				if r.Loss <= 2*r.Noise {
					most, least = max(most, help(m, r.Move)), min(least, help(m, r.Move))
				}
			}
			if most > least {
				cases++
				master += min(max(1+help(m, a.Moves[0].Move)-most, 0), 1)
				expert += min(max(1+help(m, choose(t, player.Expert, v, seed))-most, 0), 1)
			}
		}
	}
	t.Logf("of %d cases, the master supports its partner in %d, and the expert in %d", cases, master, expert)
}

// When two moves end alike however the tiles lie, only the partner decides between them.
func TestBetweenEqualMovesTheMasterSupportsItsPartner(t *testing.T) {
	t.Parallel()
	o, cases := matchtest.Options(t, rules.Block, 4, "teams=yes", "score=round"), 0
	for seed := uint64(0); cases < 10; seed++ {
		for m := range matchtest.Positions(t, o, seed) {
			moves := m.Legal()
			if len(moves) != 2 || m.Table().Unplayed().Len() > 8 || help(m, moves[0]) == help(m, moves[1]) || !foregone(m) {
				continue
			}
			cases++
			if got := choose(t, player.Master, m.View(m.Turn()), 1); help(m, got) < max(help(m, moves[0]), help(m, moves[1])) {
				t.Errorf("seed %d, move %d: of %v the master plays %s", seed, m.MoveCount(), moves, got)
			}
		}
	}
}

// In each of these positions the first few deals mislead about the most helpful move.
func TestTheMasterSupportsItsPartnerOnlyWhereThatCostsNextToNothing(t *testing.T) {
	t.Parallel()
	o := matchtest.Options(t, rules.Block, 4, "teams=yes")
	for _, c := range []struct {
		seed     uint64
		after    int
		supports bool
	}{
		{seed: 62, after: 10, supports: true}, // It costs nothing.
		{seed: 7, after: 11, supports: false}, // It costs over a point.
	} {
		m := matchtest.Deal(t, o, c.seed)
		for range c.after {
			matchtest.Play(t, m, choose(t, player.Medium, m.View(m.Turn()), c.seed))
		}
		got, err := bot.Choose(t.Context(), player.Master, m.View(m.Turn()), c.seed)
		if err != nil {
			t.Fatal(err)
		}
		bettered := slices.ContainsFunc(m.Legal(), func(move rules.Move) bool { return help(m, move) > help(m, got) })
		if bettered == c.supports {
			t.Errorf("seed %d: of %v the master plays %s", c.seed, m.Legal(), got)
		}
	}
}

// foregone reports whether a round has one margin whatever is played, in every deal that
// fits the mover's view.
func foregone(m *rules.Match) bool {
	margins := map[float64]bool{}
	var walk func(rules.Round)
	walk = func(r rules.Round) {
		if r.Over() {
			margins[bot.Margin(&r.Table, 0)] = true
		}
		for _, move := range r.Moves(nil) {
			next := r
			next.Apply(move)
			walk(next)
		}
	}
	rounds, _ := belief.New(m.View(m.Turn())).Every(100)
	for _, r := range rounds {
		walk(r)
	}
	return len(margins) == 1
}
