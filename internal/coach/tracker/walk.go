package tracker

import (
	"math/rand/v2"
	"slices"

	"dominoes/rules"
)

// A walk wanders among the deals that fit a view, and stays on each in proportion to how
// well it explains the others' choices: the Metropolis algorithm.
type walk struct {
	*evidence
	random     *rand.Rand
	deal       []int                   // the piece in each slot
	held       [rules.MaxSeats][]odds  // at each choice, the sum for the tiles that stayed in the hand
	likelihood [rules.MaxSeats]float64 // of each seat's choices
}

func newWalk(e *evidence, random *rand.Rand) *walk {
	w := &walk{evidence: e, random: random}
	for seat, choices := range e.choices {
		w.held[seat] = make([]odds, len(choices))
	}
	for i := range e.slots {
		w.deal = append(w.deal, i)
		w.count(i, 1)
	}
	for seat := range e.choices {
		w.likelihood[seat] = explain(w.held[seat])
	}
	return w
}

// count adds a slot's piece to the hand at each choice for which it stayed there, or with
// a sign of -1 takes it out.
func (w *walk) count(at int, sign float64) {
	s, p := &w.slots[at], w.pieces[w.deal[at]]
	if s.seat == Boneyard {
		return
	}
	for i, c := range w.choices[s.seat] {
		if s.from <= c.step && c.step < p.laidAt {
			for style, odds := range c.odds[p.tile] {
				w.held[s.seat][i][style] += sign * odds
			}
		}
	}
}

// explain returns the chance of a seat's choices, given what else it held at each.
func explain(held []odds) (chance float64) {
	for i, style := range styles {
		against := 1.0
		for _, others := range held {
			against *= 1 + others[i]
		}
		chance += style.share / against
	}
	return chance
}

// step offers to pass the pieces of two or three slots round, and does so by how much
// likelier that makes the choices. Exchanges between two alone cannot reach every deal.
func (w *walk) step() {
	ring := []int{w.random.IntN(w.inHand), w.random.IntN(len(w.slots)), w.random.IntN(len(w.slots))}
	if ring[2] == ring[0] || ring[2] == ring[1] || ring[0] == ring[1] || w.random.IntN(4) > 0 {
		ring = ring[:2]
	}
	var was, next [3]int
	for i, at := range ring {
		was[i], next[i] = w.deal[at], w.deal[ring[(i+1)%len(ring)]]
		if !w.slots[at].allows[next[i]] {
			return
		}
	}
	w.put(ring, next)
	before, ratio := w.likelihood, 1.0
	for _, at := range ring {
		if seat := w.slots[at].seat; seat != Boneyard {
			now := explain(w.held[seat])
			ratio, w.likelihood[seat] = ratio*now/w.likelihood[seat], now
		}
	}
	if w.random.Float64() >= ratio {
		w.put(ring, was)
		w.likelihood = before
	}
}

func (w *walk) put(ring []int, pieces [3]int) {
	for i, at := range ring {
		w.count(at, -1)
		w.deal[at] = pieces[i]
		w.count(at, 1)
	}
}

// chances walks on, and returns the share of its way for which each piece was with each
// holder. Those of which the same is known get their mean, so that noise does not tell
// them apart.
func (w *walk) chances() []spread {
	const settling, mostDeals, mostSteps = 50, 1500, 60_000
	deals := min(mostDeals, mostSteps/max(w.inHand, 1))
	seen := make([]spread, len(w.pieces))
	for deal := range settling + deals {
		for range w.inHand {
			w.step()
		}
		for at, piece := range w.deal {
			if deal >= settling {
				seen[piece].add(w.slots[at].seat, 1/float64(deals))
			}
		}
	}
	even := make([]spread, len(seen))
	for piece := range seen {
		like := slices.DeleteFunc(slices.Clone(w.deal), func(other int) bool { return !w.alike(piece, other) })
		slices.Sort(like) // The same sum for each of them, to the last bit.
		for _, other := range like {
			for holder, chance := range seen[other] {
				even[piece][holder] += chance / float64(len(like))
			}
		}
	}
	return even
}

// proved reports whether a piece has one holder in every deal that fits. It can leave its
// slot only if that can take another, whose slot can take another, and so on round to a
// slot that takes the first.
func (w *walk) proved(piece int) bool {
	home, reached := slices.Index(w.deal, piece), make([]bool, len(w.slots))
	for open := []int{home}; len(open) > 0; open = open[1:] {
		s := w.slots[open[0]]
		if s.seat != w.slots[home].seat && s.allows[piece] {
			return false
		}
		for at, next := range w.deal {
			if s.allows[next] && !reached[at] {
				reached[at], open = true, append(open, at)
			}
		}
	}
	return w.slots[home].allows[piece]
}
