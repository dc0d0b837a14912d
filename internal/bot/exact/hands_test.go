package exact_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"dominoes/internal/bot/exact"
	"dominoes/internal/testkit/matchtest"
	"dominoes/internal/testkit/yardstick"
	"dominoes/rules"
)

// handsAgree holds the solver to minimax in a position, for one seat.
func handsAgree(t *testing.T, r *rules.Round, seat rules.Seat) {
	t.Helper()
	s, err := exact.NewHands(t.Context(), r, seat)
	if err != nil {
		t.Fatalf("%s: %v", matchtest.Name(r.Options()), err)
	}
	var values []float64
	for _, m := range r.Moves(nil) {
		want := minimax(*r, m, seat)
		if got, err := s.Value(m); got != want || err != nil {
			t.Fatalf("%s: to seat %d, %s is worth %v, %v; want %v", matchtest.Name(r.Options()), seat, m, got, err, want)
		}
		values = append(values, want)
	}
	want := slices.Min(values)
	if r.Options().Allied(seat, r.Turn()) {
		want = slices.Max(values)
	}
	if got, err := s.Worth(); got != want || err != nil {
		t.Fatalf("%s: to seat %d the round is worth %v, %v; want %v", matchtest.Name(r.Options()), seat, got, err, want)
	}
}

// handsAgreeInAMatch does so in the small positions of some rounds of random play, so
// that totals, prizes and the winner's lead all come up. It returns how many there were.
func handsAgreeInAMatch(t *testing.T, o *rules.Options, random *rand.Rand, tiles int) (positions int) {
	t.Helper()
	scores := make([]int, o.Players())
	if random.IntN(4) == 0 {
		scores = slices.Repeat([]int{1}, o.Players()) // Love is broken however the round ends.
	}
	m, err := rules.NewMatchFrom(o, scores)
	if err != nil {
		m = rules.NewMatch(o) // The target is too low for a head start.
	}
	for round := 0; round < 6 && m.Status() != rules.MatchOver; round++ {
		if _, err := m.Start(m.NextDeal(random.Uint64())); err != nil {
			t.Fatal(err)
		}
		for m.Status() == rules.Playing {
			if r := m.Round(); r.Unplayed().Len()-r.Boneyard() <= tiles {
				handsAgree(t, r, rules.Seat(random.IntN(o.Players())))
				positions++
			}
			moves := m.Legal()
			matchtest.Play(t, m, moves[random.IntN(len(moves))])
		}
	}
	return positions
}

func TestOpenHandsAgreeWithTheEngineOrAreDeclined(t *testing.T) {
	random, solved := rand.New(rand.NewPCG(1, 1)), map[rules.Setting]int{}
	for _, game := range rules.Games() {
		for _, players := range []int{2, 3, 4, 4, 4, 4} {
			for _, o := range withClaimedParts(exact.HandsOptions, matchtest.CoveringTables(game, random, players)) {
				if exact.HandsKnows(o) {
					positions := handsAgreeInAMatch(t, o, random, 14)
					for _, setting := range o.Changed() {
						solved[setting] += positions
						solved[rules.Setting{Name: setting.Name}] += positions
					}
				}
			}
		}
	}
	for name, values := range exact.HandsOptions {
		for _, value := range append([]string{""}, values...) {
			if s := (rules.Setting{Name: name, Value: value}); solved[s] < 50 {
				t.Errorf("the solver claims to know %s, but only %d positions tried that", s, solved[s])
			}
		}
	}
}

func TestOpenHandsAreSolvedUnderEveryDoubleSixPreset(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, p := range rules.Block.Presets() {
		o, err := rules.NewOptions(rules.Block, p.PlayersFor(), p.Settings(p.PlayersFor())...)
		if err != nil {
			t.Fatal(err)
		}
		if o.Highest() == 6 {
			handsAgreeInAMatch(t, o, random, 15)
		} else if _, err := exact.NewHands(t.Context(), matchtest.Deal(t, o, 1).Round(), 0); !errors.Is(err, exact.ErrUnknownRules) {
			t.Errorf("%s: the error is %v", matchtest.Name(o), err)
		}
	}
}

// The transposition table matters only in deep searches.
func TestOpenHandsAgreeWithTheEngineOnWholeDeals(t *testing.T) {
	for seed := range uint64(2) {
		r := matchtest.Deal(t, matchtest.Options(t, rules.Block, 4, "teams="+[]string{"yes", "no"}[seed%2]), seed).Round()
		s, _ := exact.NewHands(t.Context(), r, r.Turn())
		got, _ := s.Worth()
		if want, _ := tree(t.Context(), r, 1<<40).Value(r.Moves(nil)[0]); got != want {
			t.Errorf("seed %d: the deal is worth %v, want %v", seed, got, want)
		}
	}
}

func TestSolvingOpenHandsStopsWhenItIsNoLongerWanted(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	s, _ := exact.NewHands(ctx, matchtest.Deal(t, matchtest.Options(t, rules.Block, 2), 1).Round(), 0)
	cancel()
	if _, err := s.Worth(); !errors.Is(err, context.Canceled) {
		t.Errorf("the error is %v", err)
	}
}

// BenchmarkOpenHands solves 201 fresh deals for four, with the yardstick run after each.
// Each counts at the best of three tries, which leaves out the machine's other work.
func BenchmarkOpenHands(b *testing.B) {
	const deals, rounds = 201, 2000
	for _, teams := range []string{"teams=yes", "teams=no"} {
		o := matchtest.Options(b, rules.Block, 4, teams)
		b.Run(teams, func(b *testing.B) {
			var solving, measuring [deals]time.Duration
			for b.Loop() {
				for seed := range uint64(deals) {
					r := matchtest.Deal(b, o, seed).Round()
					solving[seed] = bestOfThree(func() {
						s, _ := exact.NewHands(b.Context(), r, r.Turn())
						if _, err := s.Worth(); err != nil {
							b.Fatal(err)
						}
					})
					measuring[seed] = bestOfThree(func() {
						for range rounds {
							yardstick.Round()
						}
					})
				}
			}
			slices.Sort(solving[:])
			slices.Sort(measuring[:])
			round := measuring[deals/2].Seconds() / rounds
			b.ReportMetric(solving[deals/2].Seconds()/round, "median-yardsticks")
			b.ReportMetric(solving[deals*99/100].Seconds()/round, "p99-yardsticks")
			b.ReportMetric(0, "ns/op")
		})
	}
}

func bestOfThree(work func()) time.Duration {
	best := time.Hour
	for range 3 {
		start := time.Now()
		work()
		best = min(best, time.Since(start))
	}
	return best
}
