package bot_test

import (
	"errors"
	"slices"
	"testing"

	"dominoes/internal/bot"
	"dominoes/internal/bot/exact"
	"dominoes/internal/testkit/matchtest"
	"dominoes/rules"
)

func TestOpenValuesIncludeThoseOfTheTrueDeal(t *testing.T) {
	t.Parallel()
	o := matchtest.Options(t, rules.Block, 4, "teams=yes")
	for seed := range uint64(5) {
		m := choiceIn(t, o, seed, 21)
		solver, _ := exact.NewHands(t.Context(), m.Round(), m.Turn())
		var want []float64
		for _, move := range m.Legal() {
			value, _ := solver.Value(move)
			want = append(want, value)
		}
		values, err := bot.OpenValues(t.Context(), m.View(m.Turn()), m.Legal(), 40_000)
		if !slices.ContainsFunc(values, func(got []float64) bool { return slices.Equal(got, want) }) {
			t.Errorf("seed %d: none of %d deals gives %v; the error is %v", seed, len(values), want, err)
		}
	}
	for game, want := range map[*rules.Game]error{rules.Block: bot.ErrTooManyDeals, rules.Draw: exact.ErrUnknownRules} {
		m := choiceIn(t, matchtest.Options(t, game, 4), 1, 1)
		if _, err := bot.OpenValues(t.Context(), m.View(m.Turn()), m.Legal(), 100); !errors.Is(err, want) {
			t.Errorf("%s: the error is %v, want %v", game, err, want)
		}
	}
}
