package record_test

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"dominoes/internal/record"
	"dominoes/internal/testkit/recordtest"
	"dominoes/rules"
)

func TestANumberNamesOneEndOrEndsThatAreAlike(t *testing.T) {
	const (
		hands = "rules hand=4\nround\nhand 6-6 2-1 6-3 0-0\nhand 6-2 6-1 4-4 6-0\n"
		loop  = hands + "moves 6-6 6-2 2-1 6-1@2-1"                                              // ends on 6-6 and 6-1
		plain = "rules hand=3\nround\nhand 6-2 6-1 6-3\nhand 2-1 1-0 6-0\nmoves 6-2 2-1 6-1@2-1" // ends on 6-2 and 6-1
		high  = "rules hand=4 set=12\nround\nhand 12-12 1-0 2-0 3-0\nhand 12-0 4-0 5-0 6-0\nmoves 12-12"
	)
	for _, c := range []struct{ game, match, typed, want string }{
		{"block", hands + "moves 6-6 6-2", "6-3 on the 6", "6-3@6-6"},
		{"block", hands + "moves 6-6 6-0", "0-0@0", "0-0@6-0"},
		{"block", hands + "moves 6-6 6-2", "(1, 2) onto 2", "2-1@6-2"},
		{"block", loop, "6-3@6", "6-3@6-1"},
		{"block", loop, "6-3 on the 6-6", "6-3@6-6"},
		{"five-up", loop, "6-3@6", "say where 6-3 goes: 6-3@6-1 or 6-3@6-6"},
		{"five-up", plain, "6-0@6", "6-0@6-1"},
		{"block", loop, "6-3@3", "no open end shows a 3"},
		{"block", loop, "2-1@6", "2-1 cannot go on a 6: it has none"},
		{"chicken-foot", high, "12-0 on the 12", "12-0@12-12"},
		{"mexican-train", high, "12-0@2", "12-0@2"},
		{"mexican-train", high, "12-0 on the 2", `"12-0 on the 2" is not a tile: write one like 6-2`},
	} {
		match := "dominoes 1\ngame " + c.game + "\nseat human A\nseat human B\n" + c.match
		m := recordtest.Parse(t, match).Match
		move, refusal := record.ParseMove(m.View(m.Turn()), c.typed)
		if got := fmt.Sprint(cmp.Or[any](refusal, move)); got != c.want {
			t.Errorf("%s, %s: got %s, want %s", c.game, c.typed, got, c.want)
		}
		r, err := record.Read(strings.NewReader(match + " " + c.typed))
		if (err == nil) != (refusal == nil) || err == nil && !slices.Contains(r.Match.Log()[0].Moves, move) {
			t.Errorf("%s, %s: a record reads it otherwise: %v", c.game, c.typed, err)
		}
	}
}

func TestAMoveByNumberScoresAndLeavesOpenWhatTheMoveByTileDoes(t *testing.T) {
	outcome := func(m *rules.Match, move rules.Move) string {
		round := *m.Round()
		round.Apply(move)
		var ends []string
		for e := range round.Layout().Ends() {
			ends = append(ends, fmt.Sprint(e.Number, e.Free))
		}
		slices.Sort(ends)
		return fmt.Sprint(ends, round.Points(m.Turn()))
	}
	for _, game := range []*rules.Game{rules.Block, rules.Draw, rules.FiveUp, rules.ChickenFoot} {
		r, read := recordtest.Deal(t, game, 3, 1), 0
		recordtest.Play(t, r, 300)
		for m := range r.Positions() {
			for _, move := range slices.DeleteFunc(m.Legal(), func(move rules.Move) bool { return move.Kind() != rules.KindJoin }) {
				typed := fmt.Sprintf("%s on the %s", move.Tile(), move.Tile().Numbers()&move.Onto().Numbers())
				got, err := record.ParseMove(m.View(m.Turn()), typed)
				if ambiguous, ok := err.(*record.AmbiguousError); ok && slices.Contains(ambiguous.Moves, move) { //nolint:errorlint // It is not wrapped.
					continue
				}
				if read++; err != nil || outcome(m, got) != outcome(m, move) {
					t.Fatalf("%s: %s gives %s, %v, which is unlike %s", game, typed, got, err, move)
				}
			}
		}
		if read < 30 {
			t.Errorf("%s: only %d moves were read", game, read)
		}
	}
}
