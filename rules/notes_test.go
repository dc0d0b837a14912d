package rules_test

import (
	"fmt"
	"testing"

	"dominoes/rules"
)

func ExampleMatch_Notes() {
	options, _ := rules.NewOptions(rules.Block, 3, rules.Setting{Name: rules.OptionHand, Value: "2"})
	mine := []rules.Tile{rules.NewTile(6, 6), rules.NewTile(2, 1)}
	notes, _ := rules.NewMatch(options).Notes([][]rules.Tile{mine, nil, nil}, 0)
	for _, text := range []string{"6-6", "6-3@6-6", "pass", "pass", "4-3@6-3"} {
		move, _ := rules.ParseMove(text)
		notes, _ = notes.Play(move)
	}
	result := notes.View(0).Results()[0]
	fmt.Println(result.Winner, "scores", result.Points[result.Winner], "without the pips of", result.Unseen)
	// Output: seat 2 scores 3 without the pips of [seat 3]
}

func TestALaterRoundIsDealtAsItWouldHaveBeen(t *testing.T) {
	options, _ := rules.NewOptions(rules.MexicanTrain, 4, rules.Setting{Name: rules.OptionEngine, Value: "descending"})
	whole := rules.NewMatch(options)
	if _, err := whole.Start(whole.NextDeal(5)); err != nil {
		t.Fatal(err)
	}
	for whole.Status() == rules.Playing {
		if _, err := whole.Play(whole.Legal()[0]); err != nil {
			t.Fatal(err)
		}
	}
	later, err := rules.NewMatchAt(options, 2, whole.Results()[0].Totals)
	if err != nil {
		t.Fatal(err)
	}
	if got, want := later.NextDeal(5), whole.NextDeal(5); fmt.Sprint(got.Hands, got.Boneyard) != fmt.Sprint(want.Hands, want.Boneyard) {
		t.Errorf("round 2 is dealt as %v, and not as %v", got, want)
	}
	if _, err := later.Start(later.NextDeal(5)); err != nil {
		t.Fatal(err)
	}
	if engine, _ := later.Table().Trains().Engine(); engine != rules.NewTile(8, 8) || later.Rewind(2, 0).View(0).FirstRound() != 2 {
		t.Errorf("round %d has the engine %s", later.Table().Round(), engine)
	}
}
