package lesson

import (
	"context"
	"iter"
	"maps"
	"math"
	"slices"
	"testing"

	"dominoes/internal/bot"
	"dominoes/internal/player"
	"dominoes/rules"
)

// A prover values the learner's moves in a position, by exhaustion and
// from what the learner can see alone. It averages over every hand that the
// opponent could hold; with more than two seats, every hand must be face up. A tile that is drawn or turned up is in turn each one that
// it could be, so that neither side knows it beforehand. Otherwise both play as
// well as they could with the hands face up.
type prover struct {
	view  *rules.View
	hands []rules.TileSet
	rest  []rules.Tile // the boneyard, or the face-down tiles
	fixed []bool       // which of those have been seen
	cells []rules.Cell // of the face-down tiles
	path  []rules.Move
}

const opponent rules.Seat = 1

// values returns the mean lead that each legal move gives after some turns.
func values(r *Run, turns int) map[rules.Move]float64 {
	v, sums, deals := r.View(), map[rules.Move]float64{}, 0.0
	for hand := range possibleHands(r) {
		p := newProver(r, hand)
		var round rules.Round
		v.Fill(&round, p.hands, p.rest)
		for _, move := range v.Legal() {
			sums[move] += p.after(&round, move, turns)
		}
		deals++
	}
	for move := range sums {
		sums[move] /= deals
	}
	return sums
}

// possibleHands yields each hand that fits what the opponent has been seen to do.
func possibleHands(r *Run) iter.Seq[rules.TileSet] {
	v := r.View()
	if hand, open := r.OpenHand(opponent); open || v.Sees(opponent) {
		return slices.Values([]rules.TileSet{hand})
	}
	var pool []rules.Tile
	for tile := range v.Unseen().Minus(v.Unseen().Showing(bot.Lacks(v)[opponent])).All() {
		if !wouldHaveLed(v, tile) {
			pool = append(pool, tile)
		}
	}
	var hands []rules.TileSet
	var choose func(hand rules.TileSet, from []rules.Tile)
	choose = func(hand rules.TileSet, from []rules.Tile) {
		if hand.Len() == v.Held(opponent) {
			hands = append(hands, hand)
			return
		}
		for i, tile := range from {
			choose(hand.With(tile), from[i+1:])
		}
	}
	choose(rules.TileSet{}, pool)
	return slices.Values(hands)
}

// wouldHaveLed reports whether a forced lead shows that the opponent, who has
// drawn nothing, does not hold a tile.
func wouldHaveLed(v *rules.View, tile rules.Tile) bool {
	forced, outranks := false, false
	for _, event := range v.History() {
		switch e := event.(type) {
		case rules.Started:
			forced = e.Why == rules.HighestDouble || e.Why == rules.HeaviestTile
		case rules.Laid:
			outranks = outranks || e.Move.Kind() == rules.KindLead && tile.OutranksAsLead(e.Move.Tile())
		case rules.Drew:
			forced = forced && e.Seat != opponent
		}
	}
	return forced && outranks
}

func newProver(r *Run, hand rules.TileSet) *prover {
	v := r.View()
	p, rest := &prover{view: v, hands: []rules.TileSet{opponent: hand}}, v.Unseen().Minus(hand)
	for seat := opponent + 1; int(seat) < v.Options().Players(); seat++ {
		open := r.match.Round().Hand(seat)
		p.hands, rest = append(p.hands, open), rest.Minus(open)
	}
	p.rest = slices.Collect(rest.All())
	p.fixed = make([]bool, len(p.rest))
	for cell := range v.Grid().Cells() {
		if v.Grid().IsDown(cell) {
			p.cells = append(p.cells, cell)
		}
	}
	for _, event := range v.History() {
		if e, ok := event.(rules.TurnedUp); ok && v.Grid().IsDown(e.Cell) {
			slot := slices.Index(p.cells, e.Cell)
			p.swap(slot, slices.Index(p.rest, e.Tile))
			p.fixed[slot] = true
		}
	}
	return p
}

func (p *prover) swap(i, j int) { p.rest[i], p.rest[j] = p.rest[j], p.rest[i] }

// reveals returns which of the rest a move shows for the first time.
func (p *prover) reveals(r *rules.Round, m rules.Move) (slot int, ok bool) {
	switch {
	case m.Kind() == rules.KindFlip:
		slot = slices.Index(p.cells, m.Cell())
	case m.Kind() == rules.KindDraw, m.Kind() == rules.KindStack && r.Boneyard() > 0:
		slot = len(p.rest) - r.Boneyard()
	default:
		return 0, false
	}
	return slot, !p.fixed[slot]
}

// after returns the value of a move, with some turns still to be played.
func (p *prover) after(r *rules.Round, m rules.Move, turns int) float64 {
	p.path = append(p.path, m)
	defer func() { p.path = p.path[:len(p.path)-1] }()
	slot, chance := p.reveals(r, m)
	// A tile that replaces one just stacked matters only if its holder moves again.
	if !chance || m.Kind() == rules.KindStack && turns <= 2 {
		return p.replay(r.Turn(), turns)
	}
	sum, ways := 0.0, 0.0
	for i := range p.rest {
		if !p.fixed[i] {
			p.swap(slot, i)
			p.fixed[slot] = true
			sum, ways = sum+p.replay(r.Turn(), turns), ways+1
			p.fixed[slot] = false
			p.swap(slot, i)
		}
	}
	return sum / ways
}

// replay returns the value of the position at the end of the path.
func (p *prover) replay(mover rules.Seat, turns int) float64 {
	var r rules.Round
	p.view.Fill(&r, p.hands, p.rest)
	for _, m := range p.path {
		r.Apply(m)
	}
	if r.Turn() != mover {
		turns--
	}
	switch {
	case len(p.cells) > 0 && (r.Over() || turns == 0): // Tiles taken are points to come.
		return float64(r.Held(Learner) - r.Held(opponent))
	case r.Over() || turns == 0:
		return bot.Margin(&r.Table, Learner)
	}
	best, pick := math.Inf(-1), math.Max
	if !r.Options().Allied(r.Turn(), Learner) {
		best, pick = math.Inf(1), math.Min
	}
	for _, m := range r.Moves(nil) {
		best = pick(best, p.after(&r, m, turns))
	}
	return best
}

func bestOf(values map[rules.Move]float64) []rules.Move {
	top := slices.Max(slices.Collect(maps.Values(values)))
	var best []rules.Move
	for move, value := range values {
		if value > top-1e-9 {
			best = append(best, move)
		}
	}
	return best
}

func eachPuzzle(t *testing.T, test func(t *testing.T, r *Run, answers []rules.Move)) {
	t.Helper()
	eachStep(t, func(t *testing.T, step *Step) {
		t.Helper()
		walk(t, step.Start(), func(r *Run) {
			if r.current().proved() && r.Phase() == Acting {
				test(t, r, r.current().goal.solutions(r.match))
			}
		})
	})
}

// A puzzle has several answers only where they are face-down tiles that nobody
// can tell apart.
func TestEachPuzzlesAnswerIsTheOnlyBestMove(t *testing.T) {
	eachPuzzle(t, func(t *testing.T, r *Run, answers []rules.Move) {
		t.Helper()
		if r.current().ahead == 0 {
			return
		}
		if players := r.View().Options().Players(); players > 2 && openHands(r) < players-1 {
			t.Fatal("with more than two seats, open every hand, or write best in place of ahead")
		}
		values := values(r, r.current().ahead)
		t.Log(values)
		best := bestOf(values)
		same := len(best) == len(answers) && !slices.ContainsFunc(best, func(m rules.Move) bool { return !slices.Contains(answers, m) })
		if !same || len(answers) == len(values) || len(answers) > 1 && answers[0].Kind() != rules.KindFlip {
			t.Errorf("the answer is %v, and the best of the moves is %v", answers, best)
		}
	})
}

// The proof looks a few turns ahead. The expert looks to the end of the round,
// but cannot see a hand that a lesson shows face up.
func TestTheExpertSolvesThePuzzlesWithHiddenHands(t *testing.T) {
	eachPuzzle(t, func(t *testing.T, r *Run, answers []rules.Move) {
		t.Helper()
		if openHands(r) > 0 || r.current().searched {
			return
		}
		if move, err := bot.Choose(context.Background(), player.Expert, r.View(), 1); err != nil || !slices.Contains(answers, move) {
			t.Errorf("the answer is %v, and the expert plays %s: %v", answers, move, err)
		}
	})
}

func openHands(r *Run) (n int) {
	for seat := range r.View().Options().Seats() {
		if _, open := r.OpenHand(seat); open && seat != Learner {
			n++
		}
	}
	return n
}

// Every other move must lose more than three standard errors, and a fiftieth of a
// typical round's margin, against the worst of the answers.
func TestTheSearchFindsEachBestAnswerClearlyBest(t *testing.T) {
	eachPuzzle(t, func(t *testing.T, r *Run, answers []rules.Move) {
		t.Helper()
		if !r.current().searched {
			return
		}
		if openHands(r) > 0 {
			t.Fatal("the search cannot see an open hand: write ahead in place of best")
		}
		analysis, err := bot.Analyse(context.Background(), r.View(), 1)
		if err != nil {
			t.Fatal(err)
		}
		t.Log(analysis.Moves)
		if len(answers) == len(analysis.Moves) {
			t.Fatal("every move is an answer")
		}
		floor, least := 0.0, bot.StakesOf(r.View()).Typical/50
		for _, rating := range analysis.Moves {
			if slices.Contains(answers, rating.Move) {
				floor = max(floor, rating.Loss)
			}
		}
		for _, rating := range analysis.Moves {
			if !slices.Contains(answers, rating.Move) && rating.Loss-floor <= max(3*rating.Noise, least) {
				t.Errorf("%s is not clearly worse than %v: it loses %.2f ± %.2f", rating.Move, answers, rating.Loss-floor, rating.Noise)
			}
		}
	})
}

// With two of four tiles seen, a new tile first is a sure pair, worth two, and a
// known one is a guess that is right half of the time.
func TestTheProverAgreesWithASumDoneByHand(t *testing.T) {
	checked := false
	eachPuzzle(t, func(t *testing.T, r *Run, _ []rules.Move) {
		t.Helper()
		if r.step.ID != "new-first" {
			return
		}
		checked = true
		for move, value := range values(r, 1) {
			if want := map[string]float64{"d4": 1, "e4": 1, "f4": 2, "g4": 2}[move.String()]; value != want {
				t.Errorf("%s is worth %v, want %v", move, value, want)
			}
		}
	})
	if !checked {
		t.Error("the puzzle is gone")
	}
}
