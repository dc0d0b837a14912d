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

// styles hold a chance for each way of playing: most often, that it would have made a seat's
// moves. Careful and loose players follow the habit, at two temperatures. A heavy one lays
// what scores or sheds most. All but the careful count as casual.
type styles struct{ careful, loose, heavy float64 }

var (
	noChoiceYet = styles{1, 1, 1}
	// Players tend to be like their company, so one opponent's moves say something of the
	// rest. These are the chances that all of them have one style.
	alike = styles{careful: 0.4, heavy: 0.2}
	// Otherwise each has a style by these chances, as a partner always does.
	apart = styles{careful: 0.75, loose: 0.1, heavy: 0.15}
)

func (s styles) total() float64 { return s.careful + s.loose + s.heavy }

func (s styles) times(other styles) styles {
	return styles{float64(s.careful * other.careful), float64(s.loose * other.loose), float64(s.heavy * other.heavy)}
}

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
	if r.oversample == 0 {
		r.cast(g, r.readOverall())
		return 1
	}
	return r.cast(g, r.read(g.deal))
}

// cast draws who is casual in a guess, by Bayes's rule, and returns the chance of all the
// others' moves.
func (r *reader) cast(g *guess, bySeat [rules.MaxSeats]styles) float64 {
	o, viewer := r.view.Options(), r.view.Seat()
	together, mixed, partner := alike, 1-alike.total(), 1.0
	for seat := range o.Seats() {
		own := bySeat[seat].times(apart)
		switch {
		case seat == viewer:
			continue
		case o.Allied(seat, viewer):
			partner = own.total()
		default:
			together, mixed = together.times(bySeat[seat]), float64(mixed*own.total())
		}
		g.casual[seat] = r.random.Float64()*own.total() > own.careful
	}
	opponents := together.total() + mixed
	if lot := r.random.Float64() * opponents; lot < together.total() {
		for seat := range o.Seats() {
			if !o.Allied(seat, viewer) {
				g.casual[seat] = lot > together.careful
			}
		}
	}
	return float64(opponents * partner)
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
			s, unread[seat] = noChoiceYet, seat != r.view.Seat()
		}
		bySeat[seat] = s
	}
	last := len(r.past) - 1
	for last >= 0 && (!unread[r.past[last].Seat] || !r.past[last].Move.Lays()) {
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
	const (
		temperature      = 2.0 * habit.Unit // at which a network best foretells the expert's moves
		slip, casualSlip = 0.04, 0.1        // the chances of a move at random
	)
	round := &r.round
	if r.legal = round.Moves(r.legal[:0]); len(r.legal) == 1 {
		return
	}
	slipping := func(chance, slip float64) float64 {
		return float64((1-slip)*chance) + slip/float64(len(r.legal))
	}
	preferences, chosen := r.player.Preferences(round, r.legal), slices.Index(r.legal, made)
	r.chances = habit.Softmax(r.chances, preferences, temperature)
	s.careful *= slipping(r.chances[chosen], slip)
	r.chances = habit.Softmax(r.chances, preferences, casualTemperature)
	s.loose *= slipping(r.chances[chosen], casualSlip)

	score, equals := greedyScore(&round.Table, made), 0
	for _, m := range r.legal {
		switch other := greedyScore(&round.Table, m); {
		case other > score:
			s.heavy *= slipping(0, casualSlip)
			return
		case other == score:
			equals++
		}
	}
	s.heavy *= slipping(1/float64(equals), casualSlip)
}
