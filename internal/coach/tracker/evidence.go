package tracker

import (
	"math/rand/v2"
	"slices"

	"dominoes/internal/bot/belief"
	"dominoes/rules"
)

// Evidence is what a round says of the tiles that came to hidden hands, or are still in
// the boneyard. Each piece in the slot with its own index is a deal to start from,
// which fits all but a forced lead that is still to be laid.
type evidence struct {
	pieces  []piece
	slots   []slot // those of hands, and then the boneyard's
	inHand  int    // how many are of hands
	choices [rules.MaxSeats][]choice
}

// A piece is a tile, told apart from any copy of it.
type piece struct {
	tile   rules.Tile
	laidAt int // the step of the round, or else [unlaid]
}

const unlaid = 1 << 30

// A slot is a place for one piece. A pass says nothing of those that are filled after it.
type slot struct {
	seat   rules.Seat
	from   int    // the first step at which it was full
	allows []bool // by piece, from all that is certain
}

// A choice is the laying of a tile.
type choice struct {
	step int
	odds *[rules.MaxTiles]odds
}

// recentChoices is how many of a seat's choices are weighed. Older ones would cost more
// than they tell.
const recentChoices = 20

// gather plays the round again on any deal that fits, to find the slots and the choices.
func gather(v *rules.View, random *rand.Rand) *evidence {
	var r rules.Round
	dealer := belief.New(v).Dealer(random)
	dealer.FillDealt(&r, dealer.Deal(nil))

	e, rest, steps, lead := new(evidence), v.Unseen(), v.Steps(), forcedLead(v)
	take := func(seat rules.Seat, tiles rules.TileSet, from int) {
		for tile := range tiles.All() {
			e.slots, e.pieces = append(e.slots, slot{seat: seat, from: from}), append(e.pieces, piece{tile, unlaid})
		}
	}
	for seat := range v.Options().Seats() {
		if !v.Sees(seat) {
			take(seat, r.Hand(seat), 0)
		}
	}
	for i, step := range steps {
		seat, kept, hidden := step.Seat, r.Hand(step.Seat), !v.Sees(step.Seat)
		if tile := step.Move.Tile(); hidden && step.Move.Lays() {
			e.lay(seat, tile, i)
			if kept = kept.Without(tile); step.Move != lead {
				e.choices[seat] = append(e.choices[seat], choice{i, oddsAgainst(&r.Table, tile)})
			}
		}
		if r.Apply(step.Move); hidden {
			take(seat, r.Hand(seat).Minus(kept), i+1)
		}
	}
	for seat, choices := range e.choices {
		e.choices[seat] = choices[max(len(choices)-recentChoices, 0):]
	}
	for _, p := range e.pieces {
		if p.laidAt == unlaid {
			rest = rest.Without(p.tile)
		}
	}
	e.inHand = len(e.slots)
	take(Boneyard, rest, 0)

	for i := range e.slots {
		e.slots[i].allows = e.allowedIn(e.slots[i], steps, lead)
	}
	return e
}

// forcedLead returns the round's first move if the rules chose it, and the viewer knows it.
func forcedLead(v *rules.View) rules.Move {
	forced := slices.ContainsFunc(v.History(), func(event rules.Event) bool {
		e, ok := event.(rules.Started)
		return ok && (e.Why == rules.HighestDouble || e.Why == rules.HeaviestTile)
	})
	switch steps, legal := v.Steps(), v.Legal(); {
	case forced && len(steps) > 0:
		return steps[0].Move
	case forced && len(legal) > 0:
		return legal[0]
	default:
		return rules.Move{}
	}
}

// lay notes the step at which a seat laid a tile.
func (e *evidence) lay(seat rules.Seat, tile rules.Tile, step int) {
	for i, p := range e.pieces {
		if p == (piece{tile, unlaid}) && e.slots[i].seat == seat {
			e.pieces[i].laidAt = step
			return
		}
	}
}

// allowedIn says of each piece whether a slot could have been filled with it.
func (e *evidence) allowedIn(s slot, steps []rules.Step, forcedLead rules.Move) []bool {
	lackedBefore := make([]rules.Numbers, len(steps)+1) // by step
	for i, step := range steps {
		if lackedBefore[i+1] = lackedBefore[i]; step.Seat == s.seat && i >= s.from {
			lackedBefore[i+1] |= lacked(step)
		}
	}
	outranked := forcedLead.Lays() && s.seat != Boneyard && s.from == 0
	allows := make([]bool, len(e.pieces))
	for i, p := range e.pieces {
		allows[i] = (p.laidAt == unlaid || steps[p.laidAt].Seat == s.seat && p.laidAt >= s.from) &&
			p.tile.Numbers()&lackedBefore[min(p.laidAt, len(steps))] == 0 &&
			(!outranked || !p.tile.OutranksAsLead(forcedLead.Tile()))
	}
	return allows
}

// lacked returns the numbers that a step shows its player not to have had.
func lacked(step rules.Step) rules.Numbers {
	switch e := step.Events[0].(type) {
	case rules.Drew:
		return e.Lacked
	case rules.Passed:
		return e.Lacked
	default:
		return 0
	}
}

// alike reports whether the same is known of two pieces.
func (e *evidence) alike(a, b int) bool {
	p, q := e.pieces[a], e.pieces[b]
	for _, choices := range e.choices {
		if slices.ContainsFunc(choices, func(c choice) bool { return c.odds[p.tile] != c.odds[q.tile] }) {
			return false
		}
	}
	return p.laidAt == q.laidAt && !slices.ContainsFunc(e.slots, func(s slot) bool { return s.allows[a] != s.allows[b] })
}
