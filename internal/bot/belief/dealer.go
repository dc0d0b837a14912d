package belief

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"dominoes/rules"
)

// A Guess is one way in which the unseen tiles could lie: a tile for each hidden
// place in a hand, and then the boneyard from the top.
type Guess []rules.Tile

// A Dealer makes guesses that fit a [Belief].
type Dealer struct {
	belief *Belief
	random *rand.Rand
	unseen []rules.Tile
	slots  []slot          // the hardest to fill first
	admits []rules.TileSet // for each of the first slots, those that refuse some tile

	boneyard []rules.Tile // reused by FillDealt
}

// Dealer returns a dealer that draws on random.
func (b *Belief) Dealer(random *rand.Rand) *Dealer {
	d := &Dealer{belief: b, random: random, unseen: slices.Collect(b.view.Unseen().All())}
	d.boneyard = make([]rules.Tile, b.draws)
	type choice struct {
		slot
		tiles rules.TileSet
	}
	choices := make([]choice, len(b.hidden))
	for i, s := range b.hidden {
		choices[i].slot = s
		for _, tile := range d.unseen {
			if b.admits(s, tile) {
				choices[i].tiles = choices[i].tiles.With(tile)
			}
		}
	}
	slices.SortStableFunc(choices, func(a, b choice) int { return cmp.Compare(a.tiles.Len(), b.tiles.Len()) })
	for _, c := range choices {
		d.slots = append(d.slots, c.slot)
		if c.tiles.Len() < len(d.unseen) {
			d.admits = append(d.admits, c.tiles)
		}
	}
	return d
}

// Guess deals the unseen tiles, reusing the memory of g. It never throws a deal
// away: dealing blindly can keep as few as one in a hundred.
func (d *Dealer) Guess(g Guess) Guess {
	g = append(g[:0], d.unseen...)
	for i := range d.admits {
		if !d.pick(g, i) {
			d.trade(g, i, i, new([rules.MaxTiles]bool))
		}
	}
	d.shuffle(g[len(d.admits):])

	// Filling slots in order favours some deals. Fair swaps even that out.
	const sweeps = 2
	for range sweeps {
		for i, admits := range d.admits {
			j := d.random.IntN(len(g))
			if admits.Has(g[j]) && (j >= len(d.admits) || d.admits[j].Has(g[i])) {
				g[i], g[j] = g[j], g[i]
			}
		}
	}
	return g
}

// pick fills slot i with a random tile of g[i:] that it admits, if there is one.
func (d *Dealer) pick(g Guess, i int) bool {
	for end := len(g); end > i; end-- {
		j := i + d.random.IntN(end-i)
		if d.admits[i].Has(g[j]) {
			g[i], g[j] = g[j], g[i]
			return true
		}
		g[j], g[end-1] = g[end-1], g[j]
	}
	return false
}

// trade fills slot i when the slots before free have tiles, by taking one from a
// slot that can make do with another. The true deal fits, so some chain of trades
// always works.
func (d *Dealer) trade(g Guess, i, free int, asked *[rules.MaxTiles]bool) bool {
	asked[i] = true
	for j := len(g) - 1; j >= 0; j-- {
		if j != i && asked[j] || !d.admits[i].Has(g[j]) {
			continue
		}
		g[i], g[j] = g[j], g[i]
		if j == i || j > free || d.trade(g, j, free, asked) {
			return true
		}
		g[i], g[j] = g[j], g[i]
	}
	return false
}

func (d *Dealer) shuffle(tiles []rules.Tile) {
	for i := len(tiles) - 1; i > 0; i-- {
		j := d.random.IntN(i + 1)
		tiles[i], tiles[j] = tiles[j], tiles[i]
	}
}

// Fill makes r the present position, with the hidden tiles as guessed.
func (d *Dealer) Fill(r *rules.Round, g Guess) {
	var hands [rules.MaxSeats]rules.TileSet
	for i, s := range d.slots {
		hands[s.seat] = hands[s.seat].With(g[i])
	}
	d.belief.view.Fill(r, hands[:], g[len(d.slots):])
}

// Restack shuffles the boneyard of a guess.
func (d *Dealer) Restack(g Guess) { d.shuffle(g[len(d.slots):]) }

// FillDealt makes r the round as it was dealt, if the guess is right. The
// round's moves so far can be made on it.
func (d *Dealer) FillDealt(r *rules.Round, g Guess) {
	var hands [rules.MaxSeats]rules.TileSet
	d.boneyard = append(d.boneyard[:d.belief.draws], g[len(d.slots):]...)
	put := func(s slot, tile rules.Tile) {
		if s.draw == dealt {
			hands[s.seat] = hands[s.seat].With(tile)
		} else {
			d.boneyard[s.draw] = tile
		}
	}
	for i, s := range d.slots {
		put(s, g[i])
	}
	for _, s := range d.belief.seen {
		put(s, s.tile)
	}
	d.belief.view.FillDealt(r, hands[:], d.boneyard)
}
