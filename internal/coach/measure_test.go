package coach

import (
	"flag"
	"fmt"
	"math"
	"slices"
	"testing"
	"time"

	"dominoes/internal/player"
	"dominoes/internal/testkit/matchtest"
	"dominoes/rules"
)

// The measurements behind the manual's figures take minutes, and run only when
// asked:
//
//	go test ./internal/coach -run Measure -v -timeout 0 -rounds 200
var rounds = flag.Int("rounds", 0, "measure the reviews over this many rounds of each game")

// A sample gathers the losses of one level, a round at a time.
type sample struct {
	rounds              []Player
	decisions, mistakes int
	loss                float64
}

func (s *sample) add(p Player) {
	s.rounds = append(s.rounds, p)
	s.decisions += p.Decisions
	s.mistakes += p.Grades[Mistake] + p.Grades[Blunder]
	s.loss += p.Loss
}

// mean returns the loss per decision, and half its 95% interval over rounds.
func (s *sample) mean() (mean, within float64) {
	mean, squares := s.loss/float64(s.decisions), 0.0
	for _, p := range s.rounds {
		off := p.Loss - mean*float64(p.Decisions)
		squares += off * off
	}
	return mean, 1.96 * math.Sqrt(squares) / float64(s.decisions)
}

// measure seats some levels at one table, moves them round after each round, and
// returns what each gave away.
func measure(t *testing.T, game *rules.Game, levels ...player.Level) []sample {
	t.Helper()
	samples := make([]sample, len(levels))
	for round := range *rounds {
		turn := round % len(levels)
		r := played(t, matchtest.Options(t, game, len(levels)), uint64(round), 1, slices.Concat(levels[turn:], levels[:turn])...)
		for seat, p := range review(t, r, Scope{}).Players {
			samples[(seat+turn)%len(levels)].add(p)
		}
	}
	for i, s := range samples {
		mean, within := s.mean()
		t.Logf("%-6s gives away %.3f ± %.3f; %d of %d decisions (%.1f%%) are mistakes or blunders",
			levels[i], mean, within, s.mistakes, s.decisions, 100*float64(s.mistakes)/float64(s.decisions))
	}
	return samples
}

func (s *sample) ranksAbove(other sample) bool {
	ours, _ := s.mean()
	theirs, _ := other.mean()
	return ours < theirs
}

func TestMeasureLevels(t *testing.T) {
	if *rounds == 0 {
		t.Skip("needs -rounds")
	}
	for _, game := range rules.Games() {
		t.Run(game.Name(), func(t *testing.T) {
			samples := measure(t, game, player.Expert, player.Greedy, player.Random)
			expert, greedy, random := samples[0], samples[1], samples[2]
			if !expert.ranksAbove(greedy) || !expert.ranksAbove(random) {
				t.Error("expert is not ranked first")
			}
			if game.Shape() != rules.ShapeTower && !greedy.ranksAbove(random) {
				t.Error("greedy is not ranked above random")
			}
			if 50*expert.mistakes >= expert.decisions {
				t.Error("2% or more of the expert's decisions are called mistakes")
			}
		})
	}
}

// On a tower the costly decisions come last, and at a table of three, random is
// eliminated before them. With two, both players face them.
func TestMeasureSkyscraperForTwo(t *testing.T) {
	if *rounds == 0 {
		t.Skip("needs -rounds")
	}
	if samples := measure(t, rules.Skyscraper, player.Greedy, player.Random); !samples[0].ranksAbove(samples[1]) {
		t.Error("greedy is not ranked above random")
	}
}

func TestMeasureBlunders(t *testing.T) {
	if *rounds == 0 {
		t.Skip("needs -rounds")
	}
	for _, o := range endgames(t) {
		wanted := *rounds / 2
		flagged := flagBlunders(t, o, wanted)
		t.Logf("%v, %d players %v: %d of %d proven blunders are flagged", o.Game(), o.Players(), o.Changed(), flagged, wanted)
		if 10*flagged < 9*wanted {
			t.Errorf("%v: fewer than nine in ten are flagged", o.Game())
		}
	}
}

// BenchmarkHint asks the expert at each choice of some rounds, and reports the
// slowest answer beside the mean.
func BenchmarkHint(b *testing.B) {
	all := []*rules.Options{matchtest.Options(b, rules.MexicanTrain, rules.MaxSeats)}
	for _, game := range rules.Games() {
		all = append(all, matchtest.Options(b, game, game.UsualPlayers()))
	}
	for _, o := range all {
		var views []*rules.View
		for seed := range uint64(3) {
			for m := range positions(b, o, seed) {
				if len(m.Legal()) > 1 {
					views = append(views, m.View(m.Turn()))
				}
			}
		}
		b.Run(fmt.Sprintf("%s-%d", o.Game().Name(), o.Players()), func(b *testing.B) {
			var slowest time.Duration
			for i := 0; b.Loop(); i++ {
				began := time.Now()
				if _, err := Hint(b.Context(), player.Expert, views[i%len(views)], 1); err != nil {
					b.Fatal(err)
				}
				slowest = max(slowest, time.Since(began))
			}
			b.ReportMetric(slowest.Seconds()*1000, "slowest-ms")
		})
	}
}

// BenchmarkReview reviews a whole two-player match of Draw to 100.
func BenchmarkReview(b *testing.B) {
	r := played(b, matchtest.Options(b, rules.Draw, 2), 1, math.MaxInt, player.Greedy, player.Random)
	var report Report
	for b.Loop() {
		report = review(b, r, Scope{})
	}
	b.ReportMetric(float64(len(report.Decisions)), "decisions")
}
