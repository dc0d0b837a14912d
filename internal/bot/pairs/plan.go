package pairs

import (
	"context"
	"math/rand/v2"

	"dominoes/rules"
)

// A Plan values moves by expectimax search: it works through every way that the
// unknown tiles could turn up, with each player remembering all and doing the best for
// themselves. It knows when to show a second new tile, when to show an old one
// instead, and when to wait by showing two old ones. It expects the same care of the
// others, until they have shown that they do not take it.
type Plan struct {
	Memory
	ctx     context.Context
	players int
	again   bool
	stake   float32 // zero unless this round can end the match
	cutoff  int     // the number of unknown tiles at which the plan stops looking
	start   state
	history
	transpositions map[state]gains // the results of firstUnknown
}

// With more than mostUnknown tiles unknown, a plan looks only horizon tiles ahead.
// Looking to the end from the first move gains nothing, and costs far more.
const (
	mostUnknown         = 14
	mostUnknownForMatch = 10 // counting each seat's pairs for the match multiplies the states
	horizon             = 2
)

// gains are the points that each seat can expect, counted from the player to move.
type gains [mostSeats]float32

// NewPlan returns a plan for the player to move. stake is the points that winning
// the match is worth.
func NewPlan(ctx context.Context, v *rules.View, stake float64) *Plan {
	o := v.Options()
	p := &Plan{
		Memory: Remember(v, Everything), ctx: ctx, players: o.Players(),
		again: o.Value(rules.OptionAgain) == "yes", transpositions: map[state]gains{}, history: historyOf(v),
	}
	for tile := range v.Unplayed().All() {
		k := kindOf(o, tile.Pips())
		p.start.groups[k.group][k.side].unknown++
	}
	for _, pips := range p.pips {
		p.start = p.start.reveal(kindOf(o, pips))
	}
	if _, up, ok := v.Grid().Up(); ok {
		p.start = p.start.reveal(kindOf(o, up.Pips()))
	}

	unknown, _ := p.start.count()
	if unknown > mostUnknown {
		p.cutoff = unknown - horizon
	}
	for seat := range o.Seats() {
		ends := v.Round() == o.LastRound() || v.Total(seat)+v.Held(seat)+v.Unplayed().Len() >= o.Target()
		if ends && unknown <= mostUnknownForMatch {
			p.stake = float32(stake)
		}
	}
	return p
}

// ForMatch reports whether the plan's values include the stake.
func (p *Plan) ForMatch() bool { return p.stake > 0 }

// Value returns the margin that the round is expected to end with after a move.
func (p *Plan) Value(m rules.Move) (float64, error) {
	g, _ := p.after(m, true)
	lead := 0
	for seat := range p.view.Options().Seats() {
		lead += p.view.Held(p.view.Turn()) - p.view.Held(seat)
	}
	return float64(p.margin(g)) + float64(lead)/float64(p.players-1), p.ctx.Err()
}

// Best returns a move of the highest value. It never waits when all the others
// just have, so a round always ends.
func (p *Plan) Best(random *rand.Rand) (rules.Move, error) {
	// The obvious move stands unless another is truly better.
	const tolerance = 1e-4
	best := p.Greedy(random)
	g, _ := p.after(best, p.mayWait(p.waits))
	most, moves := p.margin(g), p.view.Legal()
	for _, i := range random.Perm(len(moves)) {
		if g, ok := p.after(moves[i], p.mayWait(p.waits)); ok && p.margin(g) > most+tolerance {
			best, most = moves[i], p.margin(g)
		}
	}
	return best, p.ctx.Err()
}

func (p *Plan) mayWait(waits int) bool { return waits < p.players-1 }

// after returns the gains that follow a legal move, or false for a wait that is
// not allowed.
func (p *Plan) after(m rules.Move, mayWait bool) (gains, bool) {
	o, s := p.view.Options(), p.start
	pips, known := p.pips[m.Cell()]
	_, up, second := p.view.Grid().Up()
	_, others := s.count()
	switch k := kindOf(o, pips); {
	case !known && !second:
		return p.firstUnknown(s), true
	case !known:
		return p.secondUnknown(s, kindOf(o, up.Pips())), true
	case second && up.Pips()+pips == o.PairTotal(), !second && s.pairs(k):
		return p.takePair(s, k), true
	case second && p.shownNew:
		return p.endTurn(s, 0), true
	case second:
		return p.endTurn(s, p.waits+1), mayWait
	case mayWait && others >= 2:
		return p.better(p.secondUnknown(s, k), p.endTurn(s, p.waits+1)), true
	default:
		return p.secondUnknown(s, k), true
	}
}
