package rules_test

import (
	"slices"
	"testing"

	"dominoes/internal/testkit/matchtest"
	"dominoes/rules"
)

func TestDealingGeneratingAndApplyingAllocateNothing(t *testing.T) {
	for _, game := range rules.Games() {
		for _, o := range matchtest.ManyTables(game) {
			if n := testing.AllocsPerRun(1, randomRounds(o)); n > 0 {
				t.Errorf("a round of %s makes %v allocations", describe(o), n)
			}
		}
	}
}

func TestFillingARoundAllocatesNothing(t *testing.T) {
	for _, game := range rules.Games() {
		m := rules.NewMatch(terms(game, game.UsualPlayers(), ""))
		must(m.Start(m.NextDeal(1)))
		v, r := m.View(0), new(rules.Round)
		hands, rest := hiddenTiles(m)
		if n := testing.AllocsPerRun(1, func() { v.Fill(r, hands, rest) }); n > 0 {
			t.Errorf("filling a round of %s makes %v allocations", game, n)
		}
	}
}

func TestMovesAreAppendedWhateverRoomThereIs(t *testing.T) {
	for _, game := range rules.Games() {
		m := rules.NewMatch(terms(game, 2, ""))
		must(m.Start(m.NextDeal(1)))
		for choose := randomMoves(1); m.Status() == rules.Playing; must(m.Play(choose(m.Legal()))) {
			r, want := m.Round(), append([]rules.Move{rules.DoneMove()}, m.Legal()...)
			for _, room := range []int{1, len(want), len(want) + 3, len(want) + 4, 999} {
				if got := r.Moves(append(make([]rules.Move, 0, room), want[0])); !slices.Equal(got, want) {
					t.Fatalf("%s with room for %d: got %v, want %v", game, room, got, want)
				}
			}
		}
	}
}
