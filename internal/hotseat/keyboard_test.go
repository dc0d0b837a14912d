package hotseat_test

import (
	"slices"
	"testing"

	"dominoes/internal/host"
	"dominoes/internal/hotseat"
	"dominoes/internal/player"
	"dominoes/internal/record"
	"dominoes/internal/testkit/recordtest"
	"dominoes/rules"
)

func TestAHandOverFollowsAMoveAtOnceAndShowsNoHand(t *testing.T) {
	s := sit(t, "game block; rules hand=4; "+twoPeople+blockRound)
	s.wantPhase(hotseat.HandOver, rules.NoSeat)
	if err := s.Play(rules.LeadMove(rules.NewTile(6, 6))); err == nil {
		t.Error("a move was made before anyone took the keyboard")
	}
	s.GoOn()
	s.wantPhase(hotseat.Choosing, 0)
	if s.Hands[0] == nil || s.Hands[1] != nil {
		t.Errorf("Ada is shown %v and %v", s.Hands[0], s.Hands[1])
	}
	s.play("6-6")
	s.wantPhase(hotseat.HandOver, rules.NoSeat)
	if s.Hands[0] != nil || s.Hands[1] != nil {
		t.Errorf("the hand-over shows %v and %v", s.Hands[0], s.Hands[1])
	}
}

func TestATurnThatCanOnlyBeAPassNeedsNoHandOver(t *testing.T) {
	s := sit(t, "game block; rules hand=2; "+twoPeople+"round; hand 6-6 6-1; hand 4-4 0-0")
	s.play("6-6")
	s.wantMoves("6-6 pass")
	s.wantPhase(hotseat.Choosing, 0)
}

func TestAPlayerSeesADrawnTileBeforeTheHandOver(t *testing.T) {
	s := sit(t, "game draw; rules hand=2; "+twoPeople+"round; hand 6-6 6-1; hand 4-4 0-0; boneyard 2-1")
	s.play("6-6 draw")
	s.wantPhase(hotseat.Choosing, 1)
	if got := spell(s.Hands[1]); got != "4-4 0-0 2-1" {
		t.Errorf("Grace sees %s", got)
	}
}

func TestNoHandOverWithoutSecrets(t *testing.T) {
	alone := sit(t, "game block; rules hand=4; "+againstBot+blockRound)
	alone.wantPhase(hotseat.Choosing, 0)
	alone.play("6-6")
	alone.wantPhase(hotseat.Waiting, 0)

	memory := sit(t, "game concentration; "+twoPeople+"round")
	memory.play("a1 b1")
	if memory.Phase != hotseat.Showing || len(memory.FaceUp) != 2 {
		t.Fatalf("a missed pair is not kept up: %v", memory.FaceUp)
	}
	memory.GoOn()
	memory.wantPhase(hotseat.Choosing, 1)
}

func TestAnOpenHandIsAlwaysShownAndHidesTheOthers(t *testing.T) {
	s := sit(t, "game block; rules hand=4; "+twoPeople+blockRound)
	s.must(s.Send(host.Reseat{Seat: 1, Open: true}))
	if s.Hands[1] == nil {
		t.Error("the open hand is hidden at a hand-over")
	}
	s.play("6-6")
	s.wantPhase(hotseat.Choosing, 1)
	if s.Hands[0] != nil {
		t.Error("the child sees Ada's hand")
	}
	s.play("6-5")
	s.wantPhase(hotseat.HandOver, rules.NoSeat)
}

func TestASeatGoesToABotAndBack(t *testing.T) {
	s := sit(t, "game block; rules hand=4; "+twoPeople+blockRound+"moves 6-6")
	s.must(s.Send(host.Reseat{Seat: 1, Level: player.Easy}))
	s.wantPhase(hotseat.Waiting, rules.NoSeat)
	s.must(s.Send(host.Reseat{Seat: 1}))
	s.wantPhase(hotseat.HandOver, rules.NoSeat)
	if !slices.Contains(s.record.Used, record.Peek) {
		t.Error("the bot's hand was handed over, and the match is not marked")
	}
}

func TestAReviewOfALiveRoundMayShowOnlyWhatIsOnShowAtTheTable(t *testing.T) {
	const round = "round; hand 6-6; hand 1-0"
	for lines, want := range map[string][]rules.Seat{
		"game draw; rules hand=1; " + twoPeople + round:         nil,
		"game draw; rules hand=1; " + againstBot + round:        {0},
		"game draw; rules hand=1; open 2; " + twoPeople + round: {1},
		"game concentration; " + againstBot + "round":           nil,
	} {
		rec := recordtest.Fixture(t, lines)
		if got := hotseat.OnShow(rec.Match.Options(), rec.Seats); !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", lines, got, want)
		}
	}
}
