package exact_test

import (
	"cmp"
	"context"
	"errors"
	"iter"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"dominoes/internal/bot"
	"dominoes/internal/bot/exact"
	"dominoes/internal/testkit/matchtest"
	"dominoes/rules"
)

// minimax is the definition of a move's value: every line of play, on the engine.
func minimax(r rules.Round, m rules.Move, seat rules.Seat) float64 {
	if r.Apply(m); r.Over() {
		return bot.Margin(&r.Table, seat)
	}
	var values []float64
	for _, reply := range r.Moves(nil) {
		values = append(values, minimax(r, reply, seat))
	}
	if r.Options().Allied(seat, r.Turn()) {
		return slices.Max(values)
	}
	return slices.Min(values)
}

func tree(ctx context.Context, r *rules.Round, positions int) exact.Solver {
	return exact.NewTree(ctx, r, positions, func(t *rules.Table) float64 { return bot.Margin(t, r.Turn()) })
}

// line is for a round that the solver must accept.
func line(ctx context.Context, r *rules.Round, positions int) exact.Solver {
	s, ok := exact.NewLine(ctx, r, positions)
	if !ok {
		panic("the line solver declines " + matchtest.Name(r.Options()))
	}
	return s
}

// endgames yields about ten positions of random play with nothing left to draw, and
// at most so many tiles in the hands.
func endgames(o *rules.Options, tiles int) iter.Seq[*rules.Round] {
	return func(yield func(*rules.Round) bool) {
		source := rand.NewPCG(1, 1)
		random := rand.New(source)
		var r rules.Round
		for round, found := 0, 0; round < 50 && found < 10; round++ {
			for r.Shuffle(o, source); !r.Over(); {
				if r.Drawable() == 0 && r.Unplayed().Len()-r.Boneyard() <= tiles {
					if found++; !yield(&r) {
						return
					}
				}
				moves := r.Moves(nil)
				r.Apply(moves[random.IntN(len(moves))])
			}
		}
	}
}

// withClaimedParts adds to some tables each one again, with only the settings that a
// solver claims to know. A mixture of every option is nearly always declined.
func withClaimedParts(known map[rules.OptionName][]string, tables []*rules.Options) []*rules.Options {
	for _, o := range tables {
		claimed := slices.DeleteFunc(o.Changed(), func(s rules.Setting) bool {
			values, ok := known[s.Name]
			return !ok || values != nil && !slices.Contains(values, s.Value)
		})
		if part, err := rules.NewOptions(o.Game(), o.Players(), claimed...); err == nil {
			tables = append(tables, part)
		}
	}
	return tables
}

// The line solver restates rules, so it is offered every game under every option.
// Whatever it accepts it must get right.
func TestTheLineSolverAgreesWithTheEngineOrDeclines(t *testing.T) {
	random, solved := rand.New(rand.NewPCG(1, 1)), map[rules.Setting]int{}
	for _, game := range rules.Games() {
		// Few tables of Draw ever run out of tiles, so two players get many tries.
		for _, players := range append(slices.Repeat([]int{2}, 8), 3, 4) {
			for _, o := range withClaimedParts(exact.LineOptions, matchtest.CoveringTables(game, random, players)) {
				for r := range endgames(o, 14) {
					s, ok := exact.NewLine(t.Context(), r, math.MaxInt)
					if !ok {
						break
					}
					agree(t, s, r)
					for _, setting := range o.Changed() {
						solved[setting]++
						solved[rules.Setting{Name: setting.Name}]++
					}
				}
			}
		}
	}
	for name, values := range exact.LineOptions {
		for _, value := range append([]string{""}, values...) {
			if s := (rules.Setting{Name: name, Value: value}); solved[s] < 10 {
				t.Errorf("the solver claims to know %s, but only %d positions tried that", s, solved[s])
			}
		}
	}
}

func TestTheLineSolverDeclinesWhatItDoesNotKnow(t *testing.T) {
	accepts := func(o *rules.Options) bool {
		_, ok := exact.NewLine(t.Context(), matchtest.Deal(t, o, 1).Round(), 1)
		return ok
	}
	if accepts(matchtest.Options(t, rules.Draw, 2)) {
		t.Error("it accepts a round with tiles to draw")
	}
	o, known := matchtest.Options(t, rules.Block, 2, "lead=winner"), exact.LineOptions[rules.OptionLead]
	defer func() { exact.LineOptions[rules.OptionLead] = known }()
	if !accepts(o) {
		t.Error("it declines a setting that it knows")
	}
	if exact.LineOptions[rules.OptionLead] = []string{"another"}; accepts(o) {
		t.Error("it accepts a value that it does not know")
	}
	if delete(exact.LineOptions, rules.OptionLead); accepts(o) {
		t.Error("it accepts an option that it does not know")
	}
}

func TestTheTreeSolverAgreesWithTheEngine(t *testing.T) {
	tiles := map[*rules.Game]int{rules.Block: 16, rules.FiveUp: 6} // as many as minimax can manage
	random := rand.New(rand.NewPCG(1, 1))
	for _, game := range rules.Games() {
		// A tower ends with full hands, and a grid has none to empty.
		if !game.Has(rules.TraitHands) || game.Has(rules.TraitRefill) {
			continue
		}
		solved := 0
		for _, o := range matchtest.CoveringTables(game, random, 2, 4) {
			if o.Players() == 2 || o.Teams() {
				for r := range endgames(o, cmp.Or(tiles[game], 8)) {
					agree(t, tree(t.Context(), r, math.MaxInt), r)
					solved++
				}
			}
		}
		if solved < 10 {
			t.Errorf("%s: only %d positions were small enough", game, solved)
		}
	}
}

func agree(t *testing.T, s exact.Solver, r *rules.Round) {
	t.Helper()
	moves := r.Moves(nil)
	values := make([]float64, len(moves))
	for i, m := range moves {
		values[i] = minimax(*r, m, r.Turn())
	}
	want := moves[slices.Index(values, slices.Max(values))]
	if best, err := exact.Best(s, moves); best != want || err != nil {
		t.Fatalf("%s: the best move is %s, %v; want %s", matchtest.Name(r.Options()), best, err, want)
	}
	for i, m := range moves {
		if got, err := s.Value(m); got != values[i] || err != nil {
			t.Fatalf("%s: %s is worth %v, %v; want %v", matchtest.Name(r.Options()), m, got, err, values[i])
		}
	}
}

// The transposition table matters only in deep searches.
func TestTheSolversAgreeOnDeepPositions(t *testing.T) {
	for seed := range uint64(6) {
		for m := range matchtest.Positions(t, matchtest.Options(t, rules.Block, 2), seed) {
			if r := m.Round(); r.Unplayed().Len() == 21 {
				move := r.Moves(nil)[0]
				got, _ := line(t.Context(), r, math.MaxInt).Value(move)
				if want, _ := tree(t.Context(), r, math.MaxInt).Value(move); got != want {
					t.Errorf("seed %d: %s is worth %v, want %v", seed, move, got, want)
				}
			}
		}
	}
}

func TestASolverStopsWhenItShould(t *testing.T) {
	r := matchtest.Deal(t, matchtest.Options(t, rules.Block, 2), 1).Round()
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for _, solver := range []func(context.Context, *rules.Round, int) exact.Solver{line, tree} {
		if _, err := exact.Best(solver(t.Context(), r, 100), r.Moves(nil)); !errors.Is(err, exact.ErrTooDeep) {
			t.Errorf("out of positions: %v", err)
		}
		if _, err := exact.Best(solver(cancelled, r, math.MaxInt), r.Moves(nil)); !errors.Is(err, context.Canceled) {
			t.Errorf("cancelled: %v", err)
		}
	}
}
