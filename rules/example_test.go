package rules_test

import (
	"fmt"
	"log"
	"math/rand/v2"
	"slices"

	"dominoes/rules"
)

// This plays a whole match of Draw, in which both players take their first legal
// move.
func Example() {
	options, err := rules.NewOptions(rules.Draw, 2, rules.Setting{Name: rules.OptionTarget, Value: "50"})
	if err != nil {
		log.Fatal(err)
	}
	const seed = 42
	match := rules.NewMatch(options)
	for match.Status() != rules.MatchOver {
		if match.Status() == rules.Playing {
			_, err = match.Play(match.Legal()[0])
		} else {
			_, err = match.Start(match.NextDeal(seed))
		}
		if err != nil {
			log.Fatal(err)
		}
	}
	for i, result := range match.Results() {
		fmt.Println("after round", i+1, result.Totals)
	}
	fmt.Println(match.Table().Winners()[0], "wins")
	// Output:
	// after round 1 [0 6]
	// after round 2 [0 40]
	// after round 3 [41 40]
	// after round 4 [41 75]
	// seat 2 wins
}

// A legal move is answered with events, and any other with a refusal.
func ExampleMatch_Play() {
	options, _ := rules.NewOptions(rules.FiveUp, 2, rules.Setting{Name: rules.OptionHand, Value: "2"})
	match := rules.NewMatch(options)
	_, _ = match.Start(rules.Deal{Hands: [][]rules.Tile{
		{rules.NewTile(6, 2), rules.NewTile(1, 0)},
		{rules.NewTile(4, 2), rules.NewTile(5, 5)},
	}})
	for _, text := range []string{"6-2", "5-5@6-2", "4-2@6-2"} {
		move, _ := rules.ParseMove(text)
		events, err := match.Play(move)
		if err != nil {
			fmt.Println(err)
		}
		for _, event := range events {
			switch e := event.(type) {
			case rules.Laid:
				fmt.Println(e.Seat, "plays", e.Move)
			case rules.Scored:
				fmt.Println(e.Seat, "scores", e.Points)
			}
		}
	}
	// Output:
	// seat 1 plays 6-2
	// 5-5 has no 2 or 6: touching halves must match
	// seat 2 plays 4-2@6-2
	// seat 2 scores 2
}

// A search guesses at the tiles that a seat cannot see, and plays on from there.
// This one estimates how often the first seat wins a round of random play.
func ExampleView_Fill() {
	options, _ := rules.NewOptions(rules.Draw, 2)
	match := rules.NewMatch(options)
	_, _ = match.Start(match.NextDeal(42))
	_, _ = match.Play(match.Legal()[0])
	view := match.View(0)

	random := rand.New(rand.NewPCG(1, 2))
	unseen, held := slices.Collect(view.Unseen().All()), view.Held(1)
	var round rules.Round
	var moves []rules.Move
	wins := 0
	for range 1000 {
		random.Shuffle(len(unseen), func(i, j int) { unseen[i], unseen[j] = unseen[j], unseen[i] })
		view.Fill(&round, []rules.TileSet{1: rules.NewTileSet(unseen[:held]...)}, unseen[held:])
		for !round.Over() {
			moves = round.Moves(moves[:0])
			round.Apply(moves[random.IntN(len(moves))])
		}
		if round.Points(0) > 0 {
			wins++
		}
	}
	fmt.Println(view.Hand(0), "wins", wins, "rounds in 1000")
	// Output:
	// 2-2 3-3 4-2 4-3 6-0 6-1 wins 440 rounds in 1000
}
