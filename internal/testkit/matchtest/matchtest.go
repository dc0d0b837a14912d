// Package matchtest makes matches and positions for tests.
package matchtest

import (
	"fmt"
	"iter"
	"math/rand/v2"
	"testing"

	"dominoes/internal/testkit/recordtest"
	"dominoes/rules"
)

// Options returns the terms of a match, with settings written like "teams=yes".
func Options(tb testing.TB, game *rules.Game, players int, settings ...string) *rules.Options {
	tb.Helper()
	parsed := make([]rules.Setting, len(settings))
	for i, text := range settings {
		var err error
		if parsed[i], err = rules.ParseSetting(text); err != nil {
			tb.Fatal(err)
		}
	}
	o, err := rules.NewOptions(game, players, parsed...)
	if err != nil {
		tb.Fatal(err)
	}
	return o
}

// Name describes a table in the name of a test.
func Name(o *rules.Options) string {
	name := fmt.Sprintf("%s-%d", o.Game().Name(), o.Players())
	for _, s := range o.Changed() {
		name += "," + s.String()
	}
	return name
}

// Deal returns a match whose first round has just been dealt.
func Deal(tb testing.TB, o *rules.Options, seed uint64) *rules.Match {
	tb.Helper()
	m := rules.NewMatch(o)
	if _, err := m.Start(m.NextDeal(seed)); err != nil {
		tb.Fatal(err)
	}
	return m
}

// Play makes a move that must be legal.
func Play(tb testing.TB, m *rules.Match, move rules.Move) {
	tb.Helper()
	if _, err := m.Play(move); err != nil {
		tb.Fatalf("%s: %v", move, err)
	}
}

// Positions yields one match before each move of a round of random play.
func Positions(tb testing.TB, o *rules.Options, seed uint64) iter.Seq[*rules.Match] {
	tb.Helper()
	return func(yield func(*rules.Match) bool) {
		m, random := Deal(tb, o, seed), rand.New(rand.NewPCG(seed, 0))
		for m.Status() == rules.Playing && yield(m) {
			moves := m.Legal()
			Play(tb, m, moves[random.IntN(len(moves))])
		}
	}
}

// Read returns the match of a record, given without its first line.
func Read(tb testing.TB, text string) *rules.Match {
	tb.Helper()
	return recordtest.Parse(tb, "dominoes 1\n"+text).Match
}
