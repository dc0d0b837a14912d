package rules_test

import (
	"testing"

	"dominoes/rules"
)

func TestAViewShowsItsOwnDrawsAndNotOthers(t *testing.T) {
	g := sit(t, rules.Draw, 2, stuckOnSixes+"boneyard 3-3\nmoves 6-6 draw")
	own, other := rules.Drew{Seat: 1, Tile: tile("3-3"), Lacked: 1 << 6}, rules.Drew{Seat: 1, Hidden: true, Lacked: 1 << 6}
	for seat, want := range map[rules.Seat]rules.Event{1: own, 0: other, rules.NoSeat: other} {
		equal(t, "the draw as "+seat.String()+" saw it", g.View(seat).History()[2], want)
	}
}

func TestHandsAreHiddenUntilTheRoundIsOverAndUndealtTilesForGood(t *testing.T) {
	g := sit(t, rules.Block, 2, stuckOnSixes+"moves 6-6 pass")
	during := g.View(0)
	g.play("pass")
	equal(t, "the hands during the round", []rules.TileSet{during.Hand(0), during.Hand(1)}, []rules.TileSet{tileSet("1-0"), {}})
	equal(t, "the other hand after it", g.View(0).Hand(1), tileSet("5-4 2-2"))
	equal(t, "the unseen tiles", []int{during.Unseen().Len(), g.View(0).Unseen().Len()}, []int{26, 24})
}

func TestAViewHasNoMovesOutOfTurn(t *testing.T) {
	g := sit(t, rules.Block, 2, stuckOnSixes)
	for _, seat := range []rules.Seat{1, rules.NoSeat} {
		equal(t, "the moves", g.View(seat).Legal(), nil)
		_ = fails[rules.NotYourTurn](t, g.View(seat).Check(move("6-6")), "it is seat 1's turn")
		equal(t, "the preview", g.View(seat).Preview(move("6-6")), nil)
	}
}

func TestATableSaysWhatAnyHandCouldPlay(t *testing.T) {
	v := sit(t, rules.Block, 2, stuckOnSixes+"moves 6-6").View(0)
	equal(t, "the moves", v.LegalFor(tileSet("6-1 5-5")), []rules.Move{move("6-1@6-6")})
	equal(t, "the moves without a six", v.LegalFor(tileSet("5-5")), []rules.Move{rules.PassMove()})
	equal(t, "the moves with tiles that the set lacks", v.LegalFor(tileSet("6-1 6-1 9-6")), []rules.Move{move("6-1@6-6")})
}

func TestAPreviewStopsShortOfWhatHiddenTilesDecide(t *testing.T) {
	v := sit(t, rules.FiveUp, 2, "rules hand=1\nround\nhand 5-5\nhand 6-6").View(0)
	equal(t, "the preview", v.Preview(move("5-5")), []rules.Event{
		rules.Laid{Seat: 0, Move: move("5-5")}, rules.Counted{Terms: []int{10}, Doubles: []rules.Tile{rules.NewTile(5, 5)}}, rules.Scored{Seat: 0, Points: 2},
	})
}
