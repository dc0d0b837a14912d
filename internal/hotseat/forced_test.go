package hotseat_test

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"dominoes/internal/host"
	"dominoes/internal/hotseat"
	"dominoes/internal/store"
	"dominoes/internal/testkit/recordtest"
	"dominoes/rules"
)

func TestAutoDrawSparesTheHandOverAndShowsTheTileLater(t *testing.T) {
	const lines = "game draw; rules hand=3 draw=one; " + twoPeople + "round; hand 6-6 6-1 5-5; hand 1-0 2-2 3-3; boneyard 4-4"
	byHand := sit(t, withBoneyard(lines))
	byHand.play("6-6")
	byHand.wantPhase(hotseat.HandOver, rules.NoSeat)
	byHand.wantMoves("6-6")

	s := sit(t, withBoneyard(lines))
	s.SetAutoDraw(true)
	s.play("6-6")
	s.wantPhase(hotseat.Choosing, 0)
	s.wantMoves("6-6 draw pass")
	if s.Unseen() != nil {
		t.Errorf("Ada is shown %v", s.Unseen())
	}
	s.play("6-1@6-6")
	if news := fmt.Sprint(s.Missed()); !strings.Contains(news, "6-6") || !strings.Contains(news, "You drew a tile and passed") {
		t.Errorf("Grace is told %q", news)
	}
	if s.GoOn(); spell(s.Unseen()) != "4-4" {
		t.Errorf("Grace is shown %v", s.Unseen())
	}
}

// withBoneyard adds the rest of the set to a fixture that ends with the top of its boneyard.
func withBoneyard(lines string) string {
	for high := range 7 {
		for low := range high + 1 {
			if tile := string([]byte{' ', byte('0' + high), '-', byte('0' + low)}); !strings.Contains(lines, tile) {
				lines += tile
			}
		}
	}
	return lines
}

// The same choices make the same match either way, and each person is shown every tile
// that was drawn for them before they next choose, and nobody else's.
func TestAutoDrawChangesNoMoveAndHidesNoDraw(t *testing.T) {
	for _, game := range []*rules.Game{rules.Draw, rules.FiveUp, rules.ChickenFoot, rules.MexicanTrain} {
		for seed := range uint64(6) {
			var moves [2]string
			var handOvers [2]int
			for i, auto := range []bool{false, true} {
				s, random := sitAt(t, recordtest.Deal(t, game, 3, seed)), rand.New(rand.NewPCG(seed, 1))
				s.SetAutoDraw(auto)
				var seen [3]rules.TileSet
				for seat := range s.View.Options().Seats() {
					seen[seat] = rules.NewTileSet(s.record.Match.Log()[0].Deal.Hands[seat]...)
				}
				for !s.View.Over() {
					if s.Phase == hotseat.HandOver {
						if handOvers[i]++; drawnTile.MatchString(fmt.Sprint(s.Missed())) {
							t.Fatalf("%s, seed %d: a hand-over tells %v", game, seed, s.Missed())
						}
						s.GoOn()
					}
					seat, legal := s.View.Seat(), s.View.Legal()
					if auto && !host.IsIdle(legal[0]) {
						hand, unseen := s.View.Hand(seat), rules.NewTileSet(s.Unseen()...)
						if !hand.Minus(seen[seat]).Minus(unseen).IsEmpty() || !unseen.Minus(hand).IsEmpty() {
							t.Fatalf("%s, seed %d: a hand of %v, of which %v were seen, is shown %v", game, seed, hand, seen[seat], unseen)
						}
					}
					seen[seat] = s.View.Hand(seat)
					if len(legal) > 1 {
						legal = legal[random.IntN(len(legal)):]
					}
					s.must(s.PlayOn(legal[0]))
				}
				moves[i] = recordtest.Moves(s.record)
			}
			if moves[0] != moves[1] || handOvers[1] > handOvers[0] {
				t.Errorf("%s, seed %d: %v hand-overs, and the moves %q", game, seed, handOvers, moves)
			}
		}
	}
}

var drawnTile = regexp.MustCompile(`drew \d+-`)

func TestTheKeyboardIsCalledOnceWhenABotHasMoved(t *testing.T) {
	s := sit(t, "game block; rules hand=4; "+againstBot+blockRound)
	want := func(when string, called bool) {
		t.Helper()
		if s.Refresh(); s.Called() != called || s.Called() {
			t.Errorf("%s: want a call %t, and no second", when, called)
		}
	}
	want("on sitting down", false)
	s.play("6-6")
	want("while the bot thinks", false)
	s.must(s.Undo())
	want("after an undo", false)
	s.play("6-6 bot")
	want("after the bot", true)
	want("later in that turn", false)

	s = sit(t, "game block; rules hand=4; "+twoPeople+blockRound)
	s.play("6-6")
	want("at a hand-over", false)
}

func TestOnlyTheGuestWhoseTurnItIsIsCalled(t *testing.T) {
	h := host.Adopt(recordtest.Fixture(t, "game block; rules hand=4; "+twoPeople+blockRound), nil)
	h.Share(store.Sharing{Guests: map[rules.Seat]store.Identity{1: ""}})
	ada := table{Client: hotseat.Open(h), t: t}
	defer func() { _, _ = ada.Close() }()
	client, err := h.Join(host.Guest{Identity: "Bo", Name: "Bo"})
	ada.must(err)
	bo := hotseat.Sit(client)
	if ada.Refresh(); !ada.Called() || bo.Called() {
		t.Error("the table has gathered, and it is not Ada alone who is called")
	}
	ada.play("6-6")
	if bo.Refresh(); ada.Called() || !bo.Called() {
		t.Error("Ada has played, and it is not Bo alone who is called")
	}
	ada.must(ada.Send(host.Say{Text: "hi"}))
	if bo.Refresh(); bo.Called() {
		t.Error("talk calls Bo again")
	}
}
