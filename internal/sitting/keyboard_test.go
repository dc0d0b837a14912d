package sitting_test

import (
	"testing"

	"dominoes/internal/player"
	"dominoes/internal/sitting"
	"dominoes/rules"
)

const blockRound = "round; hand 6-6 6-1 5-3 2-2; hand 6-5 3-1 4-4 0-0; "

func TestAHandOverFollowsAMoveAtOnceAndShowsNoHand(t *testing.T) {
	s := sit(t, "game block; rules hand=4; "+twoPeople+blockRound)
	wantPhase(t, s, sitting.HandOver, rules.NoSeat)
	if err := s.Play(rules.LeadMove(rules.NewTile(6, 6))); err == nil {
		t.Error("a move was made before anyone took the keyboard")
	}
	s.TakeKeyboard()
	wantPhase(t, s, sitting.Choosing, 0)
	if s.Hand(0) == nil || s.Hand(1) != nil {
		t.Errorf("Ada is shown %v and %v", s.Hand(0), s.Hand(1))
	}
	play(t, s, "6-6")
	wantPhase(t, s, sitting.HandOver, rules.NoSeat)
	if s.Hand(0) != nil || s.Hand(1) != nil {
		t.Errorf("the hand-over shows %v and %v", s.Hand(0), s.Hand(1))
	}
}

func TestATurnThatCanOnlyBeAPassNeedsNoHandOver(t *testing.T) {
	s := sit(t, "game block; rules hand=2; "+twoPeople+"round; hand 6-6 6-1; hand 4-4 0-0")
	play(t, s, "6-6")
	wantMoves(t, s, "6-6 pass")
	wantPhase(t, s, sitting.Choosing, 0)
}

func TestAPlayerSeesADrawnTileBeforeTheHandOver(t *testing.T) {
	s := sit(t, "game draw; rules hand=2; "+twoPeople+"round; hand 6-6 6-1; hand 4-4 0-0; boneyard 2-1")
	play(t, s, "6-6 draw")
	wantPhase(t, s, sitting.Choosing, 1)
	if got := spell(s.Hand(1)); got != "4-4 0-0 2-1" {
		t.Errorf("Grace sees %s", got)
	}
}

func TestNoHandOverWithoutSecrets(t *testing.T) {
	alone := sit(t, "game block; rules hand=4; "+againstBot+blockRound)
	wantPhase(t, alone, sitting.Choosing, 0)
	play(t, alone, "6-6")
	wantPhase(t, alone, sitting.BotsTurn, 0)

	memory := sit(t, "game concentration; "+twoPeople+"round")
	play(t, memory, "a1 b1")
	if memory.Phase() != sitting.Showing || len(memory.Turned()) != 2 {
		t.Fatalf("a missed pair is not kept up: %v", memory.Turned())
	}
	memory.TurnDown()
	wantPhase(t, memory, sitting.Choosing, 1)
}

func TestAnOpenHandIsAlwaysShownAndHidesTheOthers(t *testing.T) {
	s := sit(t, "game block; rules hand=4; "+twoPeople+blockRound)
	s.Reseat(1, player.None, true, false)
	if s.Hand(1) == nil {
		t.Error("the open hand is hidden at a hand-over")
	}
	play(t, s, "6-6")
	wantPhase(t, s, sitting.Choosing, 1)
	if s.Hand(0) != nil {
		t.Error("the child sees Ada's hand")
	}
	play(t, s, "6-5")
	wantPhase(t, s, sitting.HandOver, rules.NoSeat)
}

func TestASeatGoesToABotAndBack(t *testing.T) {
	s := sit(t, "game block; rules hand=4; "+twoPeople+blockRound+"moves 6-6")
	s.Reseat(1, player.Easy, false, false)
	wantPhase(t, s, sitting.BotsTurn, rules.NoSeat)
	s.Reseat(1, player.None, false, false)
	wantPhase(t, s, sitting.HandOver, rules.NoSeat)
}

func TestSinceIsWhatOthersDidAfterASeatLastMoved(t *testing.T) {
	s := sit(t, "game block; rules hand=4; "+twoPeople+blockRound+"moves 6-6 6-5 5-3 3-1")
	for seat, want := range []int{1, 0} {
		if got := sitting.Since(s.View().History(), rules.Seat(seat)); len(got) != want {
			t.Errorf("seat %d missed %v", seat+1, got)
		}
	}
}
