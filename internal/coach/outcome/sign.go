package outcome

import (
	"dominoes/internal/coach/phrase"
	"dominoes/rules"
)

// A Sign is something to look for in play-outs, which would show how a move comes to do
// better.
type Sign struct {
	kind  signKind
	seat  rules.Seat // NoSeat is all the opponents
	tiles rules.TileSet
}

type signKind uint8

const (
	signScores signKind = iota
	signReply
	signNextTurn
	signLaterScores
	signStuck
	signStuckNext
	signGoesOut
	signLeftWith
	signWeight
)

// The signs that a move scores more, lets the reply score less, and scores more on the
// player's next turn or after it.
var (
	Scores      = Sign{kind: signScores}
	Reply       = Sign{kind: signReply}
	NextTurn    = Sign{kind: signNextTurn}
	LaterScores = Sign{kind: signLaterScores}
)

// Stuck returns the signs that a seat draws or passes more if it is an opponent, and less
// if it is not: on its next turn, and in the rest of the round. NoSeat is all opponents.
func Stuck(seat rules.Seat) []Sign {
	return []Sign{{kind: signStuckNext, seat: seat}, {kind: signStuck, seat: seat}}
}

// GoesOut is the sign that a seat of the player's side goes out more often.
func GoesOut(seat rules.Seat) Sign { return Sign{kind: signGoesOut, seat: seat} }

// LeftWith is the sign that one of some tiles ends the round in a seat's hand, more often
// if it is an opponent's. NoSeat is any opponent.
func LeftWith(seat rules.Seat, tiles ...rules.Tile) Sign {
	return Sign{signLeftWith, seat, rules.NewTileSet(tiles...)}
}

// Weight is the sign that, of some tiles, fewer pips end the round in the player's hand.
func Weight(tiles ...rules.Tile) Sign {
	return Sign{kind: signWeight, tiles: rules.NewTileSet(tiles...)}
}

// Share returns how much of what the first move gains goes with a sign: nothing, unless
// the sign is surely there. The lead must be above 0.
func (c *Comparison) Share(s Sign) float64 {
	m := c.measureOf(s)
	change := gap(c.deals, m)
	switch {
	case change <= 0 || !c.isSure(func(deals []pair) float64 { return gap(deals, m) }):
		return 0
	case s.kind <= signLaterScores, s.kind == signWeight:
		return change / c.gains() // These are in points already.
	}
	// Deal by deal, what is a unit of the sign worth? That is a regression through 0.
	var both, squares float64
	for i := range c.deals {
		p := &c.deals[i]
		units := m(&p[0]) - m(&p[1])
		both, squares = both+units*(p[0].worth-p[1].worth), squares+units*units
	}
	share := max(change*both/squares/c.gains(), 0)
	if s.kind != signStuckNext {
		share /= 2 // It follows from the result as much as it leads to it.
	}
	return share
}

// measureOf returns the figure that a sign is read from, turned so that more is better.
func (c *Comparison) measureOf(s Sign) measure {
	switch s.kind {
	case signScores, signReply, signNextTurn, signLaterScores:
		return func(e *ending) float64 { return e.parts[part(s.kind)] }
	case signGoesOut:
		return chanceOf(wentOut(s.seat))
	case signWeight:
		perPip := c.pointsPerPip()
		return func(e *ending) float64 {
			return -perPip * float64(c.opts.HandCost(e.result.Hands[c.me].Intersect(s.tiles)))
		}
	}
	return func(e *ending) float64 {
		if s.seat == rules.NoSeat {
			return c.overOpponents(func(seat rules.Seat) float64 { return s.trouble(e, seat) })
		}
		if c.opts.Allied(s.seat, c.me) {
			return -s.trouble(e, s.seat)
		}
		return s.trouble(e, s.seat)
	}
}

// trouble measures a sign that is bad for the seat that shows it.
func (s Sign) trouble(e *ending, seat rules.Seat) float64 {
	switch {
	case s.kind == signStuck:
		return float64(e.stuck[seat])
	case s.kind == signStuckNext && e.stuckNext[seat], s.kind == signLeftWith && !e.result.Hands[seat].Intersect(s.tiles).IsEmpty():
		return 1
	default:
		return 0
	}
}

// pointsPerPip returns what a pip left in the hand costs, blocks aside.
func (c *Comparison) pointsPerPip() float64 {
	switch {
	case c.opts.Game().LowestWins():
		return 1
	case c.opts.Value(rules.OptionScore) == "round":
		return 0
	case c.opts.Has(rules.TraitCount):
		return -c.marginFor(c.follower(), c.opts.PointsPerFive()) / 5
	default:
		return -c.marginFor(c.follower(), 1)
	}
}

// Cause returns what goes with the lead most, of who is stuck, who goes out where that is
// no effect in itself, and which of a hand's tiles stays in it. The lead must be above 0.
func (c *Comparison) Cause(hand rules.TileSet) (Claim, bool) {
	signs := Stuck(c.me)
	for seat := range c.opts.Seats() {
		if seat != c.me && (c.opts.Players() <= 4 || seat == c.follower()) {
			signs = append(signs, Stuck(seat)...)
		}
	}
	if c.opts.Game().LowestWins() {
		signs = append(signs, GoesOut(c.me))
	}
	for tile := range hand.All() {
		// The tile that a move lays is never left with the player, which tells nothing.
		if !c.opts.Has(rules.TraitRefill) && tile != c.moves[0].Tile() && tile != c.moves[1].Tile() {
			signs = append(signs, LeftWith(c.me, tile))
		}
	}
	return c.strongest(signs)
}

// ForPartner returns how the first move helps the viewer's partner, if that goes with the
// lead. The lead must be above 0.
func (c *Comparison) ForPartner() (Claim, bool) {
	if !c.opts.Teams() {
		return Claim{}, false
	}
	partner := (c.me + 2) % 4
	return c.strongest(append(Stuck(partner), GoesOut(partner)))
}

// strongest returns the claim of the one of some signs that has most of the lead.
func (c *Comparison) strongest(signs []Sign) (claim Claim, ok bool) {
	if c.Solved {
		return Claim{}, false // One line has no frequencies.
	}
	most := 0.1
	for _, s := range signs {
		if share := c.Share(s); share > most && !c.wordsFor(s).isSlight() {
			claim, ok, most = c.wordsFor(s), true, share
		}
	}
	return claim, ok
}

// wordsFor makes the claim of a sign about one seat.
func (c *Comparison) wordsFor(s Sign) Claim {
	if s.kind == signGoesOut {
		return often(c.goesOut(s.seat), means(c.deals, c.measureOf(s)))
	}
	figures, tower := means(c.deals, func(e *ending) float64 { return s.trouble(e, s.seat) }), c.opts.Game().Shape() == rules.ShapeTower
	switch {
	case s.kind == signLeftWith:
		return often(phrase.F("you end up stuck with the %s", s.tiles), figures)
	case s.kind == signStuckNext && tower:
		return often(c.does(s.seat, "need", "needs")+" a blank next turn", figures)
	case s.kind == signStuckNext:
		return often(c.does(s.seat, "are", "is")+" stuck next turn", figures)
	case tower:
		return amount(c.does(s.seat, "are", "is")+" forced to spend %s blanks", howMany, figures)
	case c.opts.Has(rules.TraitDrawing):
		return amount(c.does(s.seat, "draw", "draws")+" %s tiles", howMany, figures)
	default:
		return amount(c.does(s.seat, "miss", "misses")+" %s turns", howMany, figures)
	}
}
