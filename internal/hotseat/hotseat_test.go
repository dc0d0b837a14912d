package hotseat_test

import (
	"errors"
	"slices"
	"testing"

	"dominoes/internal/host"
	"dominoes/internal/hotseat"
	"dominoes/internal/player"
	"dominoes/internal/ruleset"
	"dominoes/internal/store"
	"dominoes/internal/testkit/recordtest"
	"dominoes/rules"
)

func TestResumingKeepsThePositionTheOrderAndTheTilesToCome(t *testing.T) {
	st, rec := store.At(t.TempDir(), t.TempDir()), recordtest.Fixture(t, "game block; rules hand=4; "+twoPeople+blockRound)
	s := table{hotseat.Open(host.Adopt(rec, st)), t, rec}
	s.GoOn()
	hand := s.Hand()
	slices.Reverse(hand)
	s.Arrange(hand)
	s.play("6-6 6-5")
	if _, err := host.ResumeNewest(st, nil); !errors.Is(err, store.ErrInUse) {
		t.Errorf("a second host got %v", err)
	}
	_, err := s.Close()
	s.must(err)

	resumed, err := host.ResumeNewest(st, ruleset.Of(rules.Block, nil))
	s.must(err)
	again := table{Client: hotseat.Open(resumed), t: t}
	again.wantPhase(hotseat.HandOver, rules.NoSeat)
	if again.GoOn(); spell(again.Hand()) != "2-2 5-3 6-1" {
		t.Errorf("the hand is %s", spell(again.Hand()))
	}
	again.play("5-3 3-1 6-1@3-1 pass")
	again.GoOn()
	again.GoOn()
	if want := rec.Match.NextDeal(rec.Seed).Hands[again.View.Seat()]; again.View.Hand(again.View.Seat()) != rules.NewTileSet(want...) {
		t.Errorf("the next hand is %v, want %v", again.Hand(), want)
	}
}

func TestAnUndoneTileReturnsToItsPlaceInTheHand(t *testing.T) {
	s := sit(t, "game block; rules hand=4; "+againstBot+blockRound)
	s.Arrange([]rules.Tile{rules.NewTile(2, 2), rules.NewTile(6, 6), rules.NewTile(5, 3), rules.NewTile(6, 1)})
	s.play("6-6")
	s.Arrange([]rules.Tile{rules.NewTile(6, 1), rules.NewTile(2, 2), rules.NewTile(5, 3)})
	if err := s.Undo(); err != nil {
		t.Fatal(err)
	}
	if got := spell(s.Hands[0]); got != "6-1 6-6 2-2 5-3" {
		t.Errorf("the hand is %s", got)
	}
}

func TestAHandSortsAsAChainForItsTrain(t *testing.T) {
	s := sit(t, "game mexican-train; rules hand=6; "+againstBot+"round; hand 9-9 8-8 3-3 9-3 5-3 5-0; hand 1-0 2-0 3-0 4-0 6-0 7-0; moves 9-9")
	for ordering, want := range map[hotseat.Ordering]string{
		hotseat.AsChain:  "9-3 3-3 5-3 5-0 8-8",
		hotseat.ByPips:   "8-8 9-3 5-3 3-3 5-0",
		hotseat.ByNumber: "9-3 8-8 5-3 5-0 3-3",
	} {
		if got := spell(ordering.Sort(s.View)); got != want {
			t.Errorf("%s: %s, want %s", ordering, got, want)
		}
	}
}

func TestOnePressDrawsUntilATileFitsOnlyWhereTheRulesSaySo(t *testing.T) {
	const round = againstBot + "round; hand 2-2 1-1; hand 6-6 0-0; boneyard 3-3 4-4 6-5 5-5; moves 6-6"
	for options, want := range map[string]string{"draw=one": "6-6 draw", "draw=until": "6-6 draw draw draw"} {
		s := sit(t, "game draw; rules hand=2 "+options+"; "+round)
		if err := s.PlayOn(rules.DrawMove()); err != nil {
			t.Fatal(err)
		}
		s.wantMoves(want)
	}
}

func TestSkippingAStuckFootMakesOnlyForcedMoves(t *testing.T) {
	skipped := 0
	for seed := range uint64(20) {
		rec := recordtest.Deal(t, rules.ChickenFoot, 2, seed)
		rec.Seats[0].Level, rec.Seats[1].Level = player.Greedy, player.Greedy
		s := sitAt(t, rec)
		for s.Phase == hotseat.Waiting && !s.View.FootStuck() {
			s.play("bot")
		}
		if s.Phase != hotseat.Waiting {
			continue
		}
		match, before := rec.Match, s.View.MoveCount()
		if !s.CanSkip {
			t.Fatalf("seed %d: no offer to skip", seed)
		}
		s.Skip()
		for i := before; i < len(match.Log()[0].Moves); i++ {
			if skipped++; len(match.Rewind(1, i).Legal()) != 1 {
				t.Fatalf("seed %d: move %d was a choice", seed, i)
			}
		}
		if len(match.Legal()) == 1 {
			t.Fatalf("seed %d: stopped at a forced move", seed)
		}
	}
	if skipped == 0 {
		t.Error("no round had a stuck foot")
	}
}

func TestSkipSaysWhoDrewHowMany(t *testing.T) {
	s := sit(t, "game draw; rules hand=2 blocked=boneyard; "+againstBot+"round; hand 2-2 1-1; hand 6-6 0-0; boneyard 3-3 4-4 6-5; moves 6-6")
	if got, want := s.Cast.Skipped(s.Skip()), "Skipped 5 forced moves: Ada drew 2 and Noor drew 1."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAMatchCanEndAfterThisRound(t *testing.T) {
	s := sit(t, "game block; rules hand=1; "+againstBot+"round; hand 6-6; hand 1-0")
	if err := s.Send(host.EndAfterRound{}); err != nil {
		t.Fatal(err)
	}
	s.play("6-6")
	s.wantPhase(hotseat.MatchOver, 0)
	if s.must(s.Send(host.Rematch{Position: s.Position()})); s.Seats[1].Name != "Noor" || s.View.Options().LastRound() != 0 || s.View.Over() {
		t.Error("a rematch must keep the seats, and the length that was planned")
	}
}
