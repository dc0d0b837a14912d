// Package recordtest makes records for tests and benchmarks.
package recordtest

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"dominoes/internal/player"
	"dominoes/internal/record"
	"dominoes/rules"
)

// Parse reads a record that must be sound.
func Parse(tb testing.TB, text string) *record.Record {
	tb.Helper()
	r, err := record.Read(strings.NewReader(text))
	if err != nil {
		tb.Fatalf("%v, in:\n%s", err, text)
	}
	return r
}

// Deal returns a match between people named P1, P2 and so on, just dealt.
func Deal(tb testing.TB, game *rules.Game, players int, seed uint64, settings ...rules.Setting) *record.Record {
	tb.Helper()
	o, err := rules.NewOptions(game, players, settings...)
	if err != nil {
		tb.Fatal(err)
	}
	r := &record.Record{Match: rules.NewMatch(o), Seed: seed, Seeded: true}
	for seat := range o.Seats() {
		r.Seats = append(r.Seats, player.Seat{Name: fmt.Sprint("P", seat.Number())})
	}
	Play(tb, r, 1)
	return r
}

// Play takes a match on by a number of deals and random moves, or to its end if
// that comes first or the number is negative. The same record always plays alike.
func Play(tb testing.TB, r *record.Record, steps int) {
	tb.Helper()
	random := rand.New(rand.NewPCG(r.Seed, uint64(len(r.Bytes()))))
	for m := r.Match; steps != 0 && m.Status() != rules.MatchOver; steps-- {
		var err error
		if legal := m.Legal(); len(legal) > 0 {
			_, err = m.Play(legal[random.IntN(len(legal))])
		} else {
			_, err = m.Start(m.NextDeal(r.Seed))
		}
		if err != nil {
			tb.Fatal(err)
		}
	}
}

// ManyRounds returns a sound record of just under a size: a tied round of Block,
// over and over.
func ManyRounds(size int) string {
	return repeat("dominoes 1\ngame block\nrules hand=2\nseat human Ada\nseat human Grace\n",
		"round\nhand 6-6 2-1\nhand 3-0 0-0\nmoves 6-6 pass pass\n", size)
}

// LongRound returns a sound record of just under a size: one round of
// Concentration, in which the same two tiles are missed over and over.
func LongRound(size int) string {
	return repeat("dominoes 1\ngame concentration\nseat human Ada\nseat human Grace\nround\nmoves", " a1 b1", size)
}

func repeat(head, part string, size int) string {
	return head + strings.Repeat(part, (size-len(head))/len(part))
}

// Seats for a [Fixture].
const (
	TwoPeople  = "seat human Ada; seat human Grace; "
	AgainstBot = "seat human Ada; seat greedy Noor; "
)

// Fixture returns the record, with seed 1, of lines that are separated by semicolons.
func Fixture(tb testing.TB, lines string) *record.Record {
	tb.Helper()
	return Parse(tb, "dominoes 1\nseed 1\n"+strings.ReplaceAll(lines, "; ", "\n"))
}

// Moves spells the moves of a record's latest round.
func Moves(r *record.Record) string {
	log := r.Match.Log()
	return strings.Trim(fmt.Sprint(log[len(log)-1].Moves), "[]")
}
