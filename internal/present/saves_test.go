package present_test

import (
	"testing"

	"dominoes/internal/present"
	"dominoes/internal/store"
	"dominoes/rules"
)

func TestTheStatusOfASaveWithNobodyToPlay(t *testing.T) {
	e := store.Entry{Summary: store.Summary{
		GameName: "draw", Round: 3, Turn: rules.NoSeat, Status: rules.RoundOver,
		Players: []store.Player{{Name: "Ada"}, {Name: "Bo"}},
	}}
	if got := present.SaveStatus(e); got != "Draw, after round 3" {
		t.Error(got)
	}
	e.Status, e.Players[0].Won, e.Players[1].Won = rules.MatchOver, true, true
	if got := present.SaveStatus(e); got != "Draw, won by Ada and Bo" {
		t.Error(got)
	}
}
