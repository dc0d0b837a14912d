package pairs

import (
	"testing"

	"dominoes/internal/testkit/recordtest"
)

func TestHistoryCountsWaitsAndFindsTheReckless(t *testing.T) {
	// No two of these make twelve.
	const round = "dominoes 1\ngame concentration\nseat human Ada\nseat human Bo\nround\ngrid 0-0 1-0 1-1 2-0 2-1 3-0 2-2\nmoves "
	for moves, want := range map[string]history{
		"a1 b1":                         {},
		"a1 b1 c1":                      {shownNew: true},
		"a1 b1 a1":                      {},
		"a1 b1 a1 b1":                   {waits: 1},
		"a1 b1 a1 b1 b1 a1":             {waits: 2},
		"a1 b1 a1 b1 c1 a1":             {},
		"a1 b1 a1 b1 c1 d1 a1 b1 e1 f1": {reckless: [mostSeats]bool{1: true}, anyReckless: true},
		"a1 b1 a1 b1 c1 a1 a1 b1 e1 f1": {},
	} {
		m := recordtest.Parse(t, round+moves).Match
		if got := historyOf(m.View(m.Turn())); got != want {
			t.Errorf("after %s the history is %+v, want %+v", moves, got, want)
		}
	}
}
