package hotseat_test

import (
	"slices"
	"strings"
	"testing"

	"dominoes/internal/host"
	"dominoes/internal/hotseat"
	"dominoes/internal/record"
	"dominoes/rules"
)

func wantRefusal(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Fatalf("got %v, want a refusal with %q", err, want)
	}
}

func TestUndoAgainstBotsGoesBackToTheStartOfTheRound(t *testing.T) {
	s := sit(t, "game block; rules hand=4; "+againstBot+blockRound)
	s.play("6-6 bot 5-3 bot")
	for _, want := range []string{"6-6 6-5@6-6", ""} {
		if err := s.Undo(); err != nil {
			t.Fatal(err)
		}
		s.wantMoves(want)
		s.wantPhase(hotseat.Choosing, 0)
	}
	wantRefusal(t, s.Undo(), "no move to take back")
	if !slices.Contains(s.record.Used, record.Undo) {
		t.Error("the match is not marked")
	}
	for range 2 {
		if err := s.Send(host.Redo{}); err != nil {
			t.Fatal(err)
		}
	}
	s.wantMoves("6-6 6-5@6-6 5-3@6-5 3-1@5-3")
	wantRefusal(t, s.Send(host.Redo{}), "nothing to redo")
}

func TestANewMoveEndsRedo(t *testing.T) {
	s := sit(t, "game block; rules hand=4; "+againstBot+blockRound+"moves 6-6 6-5 5-3")
	if err := s.Undo(); err != nil {
		t.Fatal(err)
	}
	s.play("6-1")
	wantRefusal(t, s.Send(host.Redo{}), "nothing to redo")
}

func TestUndoBetweenPeopleWorksUntilTheKeyboardIsPassed(t *testing.T) {
	s := sit(t, "game block; rules hand=4; "+twoPeople+blockRound)
	s.play("6-6")
	if err := s.Undo(); err != nil {
		t.Fatal(err)
	}
	// Whoever pressed the key must not be shown Ada's hand.
	s.wantPhase(hotseat.HandOver, rules.NoSeat)
	s.play("6-6")
	s.GoOn()
	wantRefusal(t, s.Undo(), "keyboard has been passed")
}

func TestUndoBetweenPeopleStopsAtARevealedTile(t *testing.T) {
	for name, test := range map[string]struct{ lines, moves string }{
		"a replacement":  {"game skyscraper; rules hand=4; " + twoPeople + blockRound, "6-6@a1b1"},
		"a bot's tile":   {"game block; rules hand=2; seat human Ada; seat easy Noor; seat human Grace; round; hand 6-6 1-0; hand 6-5 2-0; hand 5-4 3-0", "6-6 bot"},
		"the last hands": {"game block; rules hand=1; " + twoPeople + "round; hand 6-6; hand 1-0", "6-6"},
		"a turned tile":  {"game concentration; " + twoPeople + "round", "a1"},
	} {
		t.Run(name, func(t *testing.T) {
			s := sit(t, test.lines)
			s.must(s.Send(host.SetHelp{Help: record.HelpOn}))
			s.play(test.moves)
			wantRefusal(t, s.Undo(), "hidden tile")
		})
	}
}

func TestHelpCanBeOffForAGameATableOrASeat(t *testing.T) {
	memory := sit(t, "game concentration; "+againstBot+"round; moves a1")
	wantRefusal(t, memory.Undo(), "are off")
	memory.must(memory.Send(host.SetHelp{Help: record.HelpOn}))
	if err := memory.Undo(); err != nil {
		t.Error(err)
	}

	s := sit(t, "game block; rules hand=4; "+twoPeople+blockRound)
	s.must(s.Send(host.Reseat{Seat: 1, NoHelp: true}))
	if s.GoOn(); s.NoHelp != nil {
		t.Errorf("Ada gets no help: %v", s.NoHelp)
	}
	s.play("6-6")
	s.GoOn()
	wantRefusal(t, s.NoHelp, "are off")
}
