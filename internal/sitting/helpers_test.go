package sitting_test

import (
	"strings"
	"testing"

	"dominoes/internal/record"
	"dominoes/internal/sitting"
	"dominoes/internal/store"
	"dominoes/internal/testkit/recordtest"
	"dominoes/rules"
)

// Seats for the fixtures.
const (
	twoPeople  = "seat human Ada; seat human Grace; "
	againstBot = "seat human Ada; seat greedy Noor; "
)

// read returns the record with lines that are separated by semicolons.
func read(t *testing.T, lines string) *record.Record {
	t.Helper()
	return recordtest.Parse(t, "dominoes 1\n"+strings.ReplaceAll(lines, "; ", "\n"))
}

// sit returns a sitting that is not saved.
func sit(t *testing.T, lines string) *sitting.Sitting {
	t.Helper()
	return sitting.Adopt(read(t, lines), nil)
}

func newStore(t *testing.T) *store.Store {
	t.Helper()
	return store.At(t.TempDir(), t.TempDir())
}

// play makes moves, taking the keyboard as needed.
func play(t *testing.T, s *sitting.Sitting, moves string) {
	t.Helper()
	for text := range strings.FieldsSeq(moves) {
		s.TakeKeyboard()
		m, err := record.ParseMove(s.Thought().View, text)
		if err == nil {
			err = s.Play(m)
		}
		if err != nil {
			t.Fatalf("%s: %v", text, err)
		}
	}
}

func wantPhase(t *testing.T, s *sitting.Sitting, phase sitting.Phase, eyes rules.Seat) {
	t.Helper()
	if s.Phase() != phase || s.View().Seat() != eyes {
		t.Fatalf("phase %d with the view of %s, want phase %d with that of %s", s.Phase(), s.View().Seat(), phase, eyes)
	}
}

func spell[T interface{ String() string }](items []T) string {
	names := make([]string, len(items))
	for i, item := range items {
		names[i] = item.String()
	}
	return strings.Join(names, " ")
}

func wantMoves(t *testing.T, s *sitting.Sitting, want string) {
	t.Helper()
	log := s.Record().Match.Log()
	if got := spell(log[len(log)-1].Moves); got != want {
		t.Fatalf("the moves are %q, want %q", got, want)
	}
}
