package ledger_test

import (
	"reflect"
	"testing"

	"dominoes/internal/ledger"
	"dominoes/internal/player"
	"dominoes/internal/store"
	"dominoes/rules"
)

func TestAboutAMatchWithNobodyToPlay(t *testing.T) {
	e := store.Entry{Summary: store.Summary{
		GameName: "draw", Round: 3, Turn: rules.NoSeat, Status: rules.RoundOver,
		Players: []store.Player{{Name: "Ada"}, {Name: "Bo"}},
	}}
	if got := ledger.About(e); got != "Draw, after round 3" {
		t.Error(got)
	}
	e.Status, e.Players[0].Won, e.Players[1].Won = rules.MatchOver, true, true
	if got := ledger.About(e); got != "Draw, won by Ada and Bo" {
		t.Error(got)
	}
}

func TestRowsSplitATallyByOpponent(t *testing.T) {
	var got []string
	for _, row := range ledger.Rows(store.Standing{
		Game: rules.Block, Tally: store.Tally{Matches: 3, Wins: 2},
		Against: []store.Versus{
			{Level: player.None, Tally: store.Tally{Matches: 2, Wins: 2}},
			{Level: player.Expert, Tally: store.Tally{Matches: 1}},
		},
	}) {
		got = append(got, row.Label+" "+row.Figures())
	}
	want := []string{"Block  67%  won 2 of 3", "  against people 100%  won 2 of 2", "  against expert   0%  won 0 of 1"}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %q", got)
	}
}
