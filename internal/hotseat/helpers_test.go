package hotseat_test

import (
	"fmt"
	"strings"
	"testing"

	"dominoes/internal/host"
	"dominoes/internal/hotseat"
	"dominoes/internal/record"
	"dominoes/internal/testkit/recordtest"
	"dominoes/rules"
)

const (
	twoPeople  = recordtest.TwoPeople
	againstBot = recordtest.AgainstBot
	blockRound = "round; hand 6-6 6-1 5-3 2-2; hand 6-5 3-1 4-4 0-0; "
)

// A table is a client, and the record that its host keeps. The bots move only when
// they are told to.
type table struct {
	*hotseat.Client
	t      *testing.T
	record *record.Record
}

func sit(t *testing.T, lines string) table {
	t.Helper()
	return sitAt(t, recordtest.Fixture(t, lines))
}

func sitAt(t *testing.T, rec *record.Record) table {
	t.Helper()
	return table{hotseat.Open(host.Adopt(rec, nil)), t, rec}
}

func (s table) must(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

// play makes people's moves, taking the keyboard as needed, and for each "bot" lets
// a bot move.
func (s table) play(moves string) {
	s.t.Helper()
	for text := range strings.FieldsSeq(moves) {
		if text == "bot" {
			s.must(s.Send(host.Step{}))
			<-s.News
			s.Refresh()
			continue
		}
		if s.Phase == hotseat.HandOver {
			s.GoOn()
		}
		m, err := record.ParseMove(s.View, text)
		s.must(err)
		s.must(s.Play(m))
	}
}

func (s table) wantPhase(phase hotseat.Phase, viewer rules.Seat) {
	s.t.Helper()
	if s.Phase != phase || s.View.Seat() != viewer {
		s.t.Fatalf("phase %d with the view of %s, want phase %d with that of %s", s.Phase, s.View.Seat(), phase, viewer)
	}
}

func (s table) wantMoves(want string) {
	s.t.Helper()
	if got := recordtest.Moves(s.record); got != want {
		s.t.Fatalf("the moves are %q, want %q", got, want)
	}
}

func spell(tiles []rules.Tile) string { return strings.Trim(fmt.Sprint(tiles), "[]") }
