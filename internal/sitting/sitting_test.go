package sitting_test

import (
	"errors"
	"reflect"
	"slices"
	"testing"
	"time"

	"dominoes/internal/player"
	"dominoes/internal/record"
	"dominoes/internal/sitting"
	"dominoes/internal/store"
	"dominoes/rules"
)

func TestEveryChangeIsOnDiskBeforeItCanBeShown(t *testing.T) {
	for _, game := range rules.Games() {
		options, err := rules.NewOptions(game, 2, rules.Setting{Name: rules.OptionRounds, Value: "2"})
		if err != nil {
			t.Fatal(err)
		}
		seats := []player.Seat{{Name: "A", Level: player.Greedy}, {Name: "B", Level: player.Greedy}}
		s := sitting.Begin(sitting.Plan{Options: options, Seats: seats, Seed: 1}, newStore(t))
		for range 25 {
			saved, err := record.ReadFile(s.Path())
			if err != nil || *saved.Match.Table().Layout() != *s.View().Layout() || !slices.Equal(saved.Bytes(), s.Record().Bytes()) {
				t.Fatalf("%s: the save differs from the match (%v)", game, err)
			}
			s.TurnDown()
			s.NextRound()
			if s.Phase() == sitting.BotsTurn {
				m, _ := s.Thought().Move(t.Context())
				play(t, s, m.String())
			}
		}
		s.Close()
	}
}

func TestResumingKeepsThePositionTheOrderAndTheTilesToCome(t *testing.T) {
	st := newStore(t)
	s := sitting.Adopt(read(t, "game block; rules hand=4; "+twoPeople+blockRound), st)
	s.TakeKeyboard()
	hand := s.Hand(0)
	slices.Reverse(hand)
	s.Arrange(hand)
	play(t, s, "6-6 6-5")
	if _, err := sitting.Resume(st, s.Path()); !errors.Is(err, store.ErrInUse) {
		t.Errorf("a second sitting got %v", err)
	}
	s.Close()

	again, err := sitting.ResumeNewest(st, rules.Block)
	if err != nil {
		t.Fatal(err)
	}
	defer again.Close()
	wantPhase(t, again, sitting.HandOver, rules.NoSeat)
	if again.TakeKeyboard(); spell(again.Hand(0)) != "2-2 5-3 6-1" {
		t.Errorf("the hand is %s", spell(again.Hand(0)))
	}
	was, is := s.Record(), again.Record()
	if !reflect.DeepEqual(was.Match.NextDeal(was.Seed), is.Match.NextDeal(is.Seed)) {
		t.Error("the next deal has changed")
	}
}

func TestAnUndoneTileReturnsToItsPlaceInTheHand(t *testing.T) {
	s := sit(t, "game block; rules hand=4; "+againstBot+blockRound)
	s.Arrange([]rules.Tile{rules.NewTile(2, 2), rules.NewTile(6, 6), rules.NewTile(5, 3), rules.NewTile(6, 1)})
	play(t, s, "6-6")
	s.Arrange([]rules.Tile{rules.NewTile(6, 1), rules.NewTile(2, 2), rules.NewTile(5, 3)})
	if err := s.Undo(); err != nil {
		t.Fatal(err)
	}
	if got := spell(s.Hand(0)); got != "6-1 6-6 2-2 5-3" {
		t.Errorf("the hand is %s", got)
	}
}

func TestAHandSortsAsAChainForItsTrain(t *testing.T) {
	s := sit(t, "game mexican-train; rules hand=6; "+againstBot+"round; hand 9-9 8-8 3-3 9-3 5-3 5-0; hand 1-0 2-0 3-0 4-0 6-0 7-0; moves 9-9")
	for ordering, want := range map[sitting.Ordering]string{
		sitting.AsChain:  "9-3 3-3 5-3 5-0 8-8",
		sitting.ByPips:   "8-8 9-3 5-3 3-3 5-0",
		sitting.ByNumber: "9-3 8-8 5-3 5-0 3-3",
	} {
		if got := spell(ordering.Sort(s.View())); got != want {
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
		wantMoves(t, s, want)
	}
}

func TestSkippingAStuckFootMakesOnlyForcedMoves(t *testing.T) {
	skipped := 0
	options, err := rules.NewOptions(rules.ChickenFoot, 2)
	if err != nil {
		t.Fatal(err)
	}
	for seed := range uint64(20) {
		seats := []player.Seat{{Name: "A", Level: player.Greedy}, {Name: "B", Level: player.Greedy}}
		s := sitting.Begin(sitting.Plan{Options: options, Seats: seats, Seed: seed}, nil)
		for s.Phase() == sitting.BotsTurn && !sitting.StuckFoot(s.View()) {
			m, _ := s.Thought().Move(t.Context())
			play(t, s, m.String())
		}
		if s.Phase() != sitting.BotsTurn {
			continue
		}
		match := s.Record().Match
		before := len(match.Log()[0].Moves)
		if !s.CanSkip() {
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
	if got, want := s.Skip(), "Skipped 5 forced moves: Ada drew 2 and Noor drew 1."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAMatchCanEndAfterThisRound(t *testing.T) {
	s := sit(t, "game block; rules hand=1; "+againstBot+"round; hand 6-6; hand 1-0")
	if err := s.EndAfterRound(); err != nil {
		t.Fatal(err)
	}
	play(t, s, "6-6")
	wantPhase(t, s, sitting.MatchOver, 0)
	if rematch := s.Rematch(); rematch.Record().Seed == s.Record().Seed || rematch.Seat(1).Name != "Noor" {
		t.Error("a rematch must keep the seats and take a new seed")
	}
}

func TestSeatsGetNamesOfTheirOwn(t *testing.T) {
	seats := []player.Seat{{}, {Name: "noor"}, {Level: player.Easy}, {}, {}}
	player.NameSeats(seats, []string{"Ada"})
	if got, want := (&record.Record{Seats: seats}).Names(), []string{"Ada", "noor", "Otto", "Player 4", "Player 5"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	wantRefusal(t, player.SetName(seats, 0, "OTTO"), "already")
}

func TestLengthsShortenAMatch(t *testing.T) {
	for _, game := range rules.Games() {
		for _, common := range []bool{false, true} {
			var last time.Duration
			for _, length := range sitting.Lengths(game) {
				setup := store.Setup{Seats: append(player.UsualSeats(game)[:2], player.Seat{}), Length: length, Common: common}
				options, err := sitting.Terms(game, setup)
				if err != nil {
					t.Fatalf("%s, %s: %v", game, length, err)
				}
				took := sitting.Duration(options, setup.Seats)
				if took < last || took < 30*time.Second || took > 12*time.Hour {
					t.Errorf("%s, %s: %v, after %v for a shorter match", game, length, took, last)
				}
				if length != store.LengthFull || game != rules.Skyscraper {
					last = took
				}
			}
		}
	}
}
