package puzzle

import (
	"context"
	"flag"
	"testing"

	"dominoes/internal/bot"
	"dominoes/internal/player"
	"dominoes/internal/ruleset"
	"dominoes/internal/store"
	"dominoes/rules"
)

var (
	sample = flag.Int("puzzles", 0, "measure this many puzzles of each game and preset")
	only   = flag.String("game", "", "measure only the game or preset with this name")
)

// ways returns every game and preset.
func ways() []ruleset.Named { return ruleset.All(store.Settings{}) }

func termsOf(tb testing.TB, way ruleset.Named) *rules.Options {
	tb.Helper()
	o, err := ruleset.Terms(way.Game, way.Setup)
	if err != nil {
		tb.Fatal(err)
	}
	return o
}

// aims are the ratings that samples go round.
var aims = []int{700, 900, 1100, 1300}

func mustMake(tb testing.TB, o *rules.Options, rating int, seed uint64) *Puzzle {
	tb.Helper()
	p, err := Make(tb.Context(), o, rating, seed)
	if err != nil {
		tb.Fatal(err)
	}
	return p
}

// solves reports whether a bot finds a puzzle's answer, with a seed that had no part in it.
func solves(tb testing.TB, level player.Level, p *Puzzle, seed uint64) bool {
	tb.Helper()
	m, err := bot.Choose(tb.Context(), level, p.View(), 1000+seed)
	if err != nil {
		tb.Fatal(err)
	}
	return p.IsAnswer(m)
}

func TestMeasureHowAnswersHold(t *testing.T) {
	if *sample == 0 {
		t.Skip("see make puzzles")
	}
	type tally struct{ made, rating, easy, medium int }
	byAim, held, made := map[int]tally{}, 0, 0
	count := func(yes bool) int { return map[bool]int{true: 1}[yes] }
	for _, way := range ways() {
		if *only != "" && way.Name() != *only {
			continue
		}
		o, here, proved := termsOf(t, way), 0, 0
		for seed := range uint64(*sample) {
			aim := aims[int(seed)%len(aims)]
			p, was := mustMake(t, o, aim, seed), byAim[aim]
			holds := solves(t, player.Expert, p, seed)
			if here, proved = here+count(holds), proved+count(p.Proved()); !holds {
				t.Logf("%v does not hold in\n%s", p.rated, p.position.Bytes())
			}
			byAim[aim] = tally{was.made + 1, was.rating + p.Rating, was.easy + count(solves(t, player.Easy, p, seed)), was.medium + count(solves(t, player.Medium, p, seed))}
		}
		t.Logf("%-14s %d of %d hold, %d are proved", way, here, *sample, proved)
		held, made = held+here, made+*sample
	}
	for _, aim := range aims {
		all := byAim[aim]
		t.Logf("aimed at %4d: rated %4d; easy solves %d%%, medium %d%%", aim, all.rating/all.made, 100*all.easy/all.made, 100*all.medium/all.made)
	}
	if t.Logf("%d of %d hold", held, made); 100*held < 99*made {
		t.Error("that is under 99 in 100")
	}
}

// Someone waits for the first puzzle of a series. The next is made while they think.
func BenchmarkFirst(b *testing.B) { benchmark(b, hurry) }
func BenchmarkNext(b *testing.B)  { benchmark(b, Make) }

func benchmark(b *testing.B, find func(context.Context, *rules.Options, int, uint64) (*Puzzle, error)) {
	b.Helper()
	for _, way := range ways() {
		b.Run(way.Name(), func(b *testing.B) {
			o := termsOf(b, way)
			for seed := 0; b.Loop(); seed++ {
				if _, err := find(b.Context(), o, aims[seed%len(aims)], uint64(seed)); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
