package bot

import (
	"context"
	"slices"

	"dominoes/internal/bot/belief"
	"dominoes/internal/bot/habit"
	"dominoes/rules"
)

// A reader guesses, from the others' moves in this round, both what they hold and how
// they play. Each bears on the other: a light tile from a player who sheds the heaviest
// shows that they had no heavier.
type reader struct {
	*search
	guesses []guess
	// Where nobody draws, a seat's moves depend on its own hand alone, and so what one deal
	// showed serves every other that gives it that hand.
	remembered map[holding]styles
	// Where deals are not weighed, the styles are judged once, over a few of them.
	overall *[rules.MaxSeats]styles
}

type holding struct {
	seat rules.Seat
	hand rules.TileSet
}

// A guess is a deal, and who plays casually in it.
type guess struct {
	deal   belief.Deal
	casual [rules.MaxSeats]bool
}

// styles hold, for each way of playing, the chance that a seat has it and has moved as it
// did. Careful and loose players follow the habit, at two temperatures. A heavy one lays
// what scores or sheds most. All but the careful count as casual.
type styles struct{ careful, loose, heavy float64 }

// unknownStyles are those of a seat that has had no choice yet.
var unknownStyles = styles{careful: 0.7, loose: 0.1, heavy: 0.2}

func (s styles) total() float64 { return s.careful + s.loose + s.heavy }

func newReader(s *search) *reader {
	r := &reader{search: s}
	if o := s.view.Options(); !o.Has(rules.TraitDrawing) && !o.Has(rules.TraitRefill) {
		r.remembered = map[holding]styles{}
	}
	return r
}

// guess returns some guesses, by importance resampling. The pool that they are picked from
// grows until it is worth as many even guesses, or has cost too much.
func (r *reader) guess(ctx context.Context, count int) ([]guess, error) {
	const workEach = 200
	var (
		cumulative     []float64
		total, squares float64
		budget         = r.player.Work + min(r.oversample, 1)*workEach*count
	)
	for size := 0; size < count || total*total < float64(count)*squares && (size < count*r.oversample || r.player.Work < budget); size++ {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if size == len(r.guesses) {
			r.guesses = append(r.guesses, guess{})
		}
		weight := r.draw(&r.guesses[size])
		total, squares = total+weight, squares+float64(weight*weight)
		cumulative = append(cumulative, total)
	}
	return resample(r.guesses, cumulative, count, r.random), nil
}

// draw makes a guess, and returns its importance weight.
func (r *reader) draw(g *guess) float64 {
	g.deal = r.deal(g.deal)
	r.player.Work += 2 + len(g.deal)/4
	var bySeat [rules.MaxSeats]styles
	if r.oversample > 0 {
		bySeat = r.read(g.deal)
	} else {
		bySeat = r.readOverall()
	}
	weight := 1.0
	for seat, s := range bySeat[:r.view.Options().Players()] {
		g.casual[seat] = rules.Seat(seat) != r.view.Seat() && r.random.Float64()*s.total() > s.careful
		if r.oversample > 0 {
			weight *= s.total()
		}
	}
	return weight
}

func (r *reader) readOverall() [rules.MaxSeats]styles {
	if r.overall == nil {
		r.overall = new([rules.MaxSeats]styles)
		for range r.batch / 2 {
			for seat, s := range r.read(r.deal(nil)) {
				sum := &r.overall[seat]
				*sum = styles{sum.careful + s.careful, sum.loose + s.loose, sum.heavy + s.heavy}
			}
		}
	}
	return *r.overall
}

// read returns each seat's styles, had the tiles been dealt so.
func (r *reader) read(deal belief.Deal) (bySeat [rules.MaxSeats]styles) {
	var (
		round, o = &r.round, r.view.Options()
		hands    = r.dealer.Hands(deal)
		unread   [rules.MaxSeats]bool
	)
	for seat := range o.Seats() {
		s, ok := r.remembered[holding{seat, hands[seat]}]
		if !ok {
			s, unread[seat] = unknownStyles, seat != r.view.Seat()
		}
		bySeat[seat] = s
	}
	last := len(r.past) - 1
	for last >= 0 && !(unread[r.past[last].Seat] && r.past[last].Move.Lays()) {
		last--
	}
	if last >= 0 {
		r.dealer.FillDealt(round, deal)
		r.player.Clues = habit.Clues{}
	}
	for i, step := range r.past[:last+1] {
		if unread[step.Seat] && step.Move.Lays() && i >= len(r.past)-recentMoves {
			r.weigh(&bySeat[step.Seat], step.Move)
		}
		r.player.Play(round, step.Move)
	}
	for seat := range o.Seats() {
		if unread[seat] && r.remembered != nil {
			r.remembered[holding{seat, hands[seat]}] = bySeat[seat]
		}
	}
	return bySeat
}

// weigh multiplies each style by the chance that it makes a move in the round being read.
func (r *reader) weigh(s *styles, made rules.Move) {
	const slip, heavySlip = 0.03, 0.1 // the chances of a move at random
	round := &r.round
	if r.legal = round.Moves(r.legal[:0]); len(r.legal) == 1 {
		return
	}
	slipping := func(chance, slip float64) float64 {
		return float64((1-slip)*chance) + slip/float64(len(r.legal))
	}
	preferences, chosen := r.player.Preferences(round, r.legal), slices.Index(r.legal, made)
	r.chances = habit.Softmax(r.chances, preferences, carefulTemperature)
	s.careful *= slipping(r.chances[chosen], slip)
	r.chances = habit.Softmax(r.chances, preferences, casualTemperature)
	s.loose *= slipping(r.chances[chosen], heavySlip)

	score, equals := greedyScore(&round.Table, made), 0
	for _, m := range r.legal {
		switch other := greedyScore(&round.Table, m); {
		case other > score:
			s.heavy *= slipping(0, heavySlip)
			return
		case other == score:
			equals++
		}
	}
	s.heavy *= slipping(1/float64(equals), heavySlip)
}
