package words_test

import (
	"slices"
	"testing"

	"dominoes/internal/testkit/matchtest"
	"dominoes/internal/words"
	"dominoes/rules"
)

func TestARankingHasTheBestFirst(t *testing.T) {
	const seats = "seat human A\nseat human B\nseat human C\nseat human D\n"
	for game, want := range map[string][]words.Rank{
		"game block\nrules hand=1\n" + seats + "scores 5 30 5 10":           {{Seat: 1, Place: 1}, {Seat: 3, Place: 2}, {Seat: 0, Place: 3}, {Seat: 2, Place: 3}},
		"game chicken-foot\nrules hand=1\n" + seats + "scores 5 30 5 10":    {{Seat: 0, Place: 1}, {Seat: 2, Place: 1}, {Seat: 3, Place: 3}, {Seat: 1, Place: 4}},
		"game block\nrules teams=yes hand=1\n" + seats + "scores 5 30 5 30": {{Seat: 1, Place: 1}, {Seat: 3, Place: 1}, {Seat: 0, Place: 2}, {Seat: 2, Place: 2}},
	} {
		if got := words.Ranking(matchtest.Read(t, game+"\nround\nhand 6-6\nhand 5-1\nhand 4-1\nhand 3-1\n").Table()); !slices.Equal(got, want) {
			t.Errorf("%s is ranked %v", game, got)
		}
	}
}

func TestTheTableShoutsAtItsMoments(t *testing.T) {
	for round, want := range map[string]string{
		"hand 6-6; hand 5-1; moves 6-6":                   "Domino!",
		"hand 6-6 0-0; hand 5-1 2-2; moves 6-6 pass pass": "Blocked!",
	} {
		options := map[string]string{"Domino!": "hand=1", "Blocked!": "hand=2"}[want]
		if got := words.Shouts(play(t, "block", options, round).View(0)); !slices.Equal(got, []string{want}) {
			t.Errorf("%s ends with %q", round, got)
		}
	}
	for _, test := range []struct {
		event rules.Event
		want  string
	}{
		{rules.FootOpened{}, "Chicken foot!"},
		{rules.FootOpened{Foot: rules.Foot{Opening: true}}, ""},
		{rules.Counted{Terms: []int{6, 4}}, ""},
		{rules.Counted{Terms: []int{12, 4}}, ""},
		{rules.Counted{Terms: []int{12, 8}}, "Twenty!"},
		{rules.Counted{Terms: []int{24, 21}}, "45!"},
	} {
		if got := words.Shout(rules.Step{Events: []rules.Event{test.event}}); got != test.want {
			t.Errorf("%+v gets %q", test.event, got)
		}
	}
}
