package belief

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"dominoes/rules"
)

// A Deal is one determinization, a way in which the unseen tiles could lie: a tile for
// each hidden place in a hand, and then the boneyard from the top.
type Deal []rules.Tile

// A Dealer makes deals that fit a [Belief].
type Dealer struct {
	belief *Belief
	random *rand.Rand
	unseen []rules.Tile
	slots  []slot          // the hardest to fill first
	allows []rules.TileSet // for each of the first slots, those that refuse some tile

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
			if b.allows(s, tile) {
				choices[i].tiles = choices[i].tiles.With(tile)
			}
		}
	}
	slices.SortStableFunc(choices, func(a, b choice) int { return cmp.Compare(a.tiles.Len(), b.tiles.Len()) })
	for _, c := range choices {
		d.slots = append(d.slots, c.slot)
		if c.tiles.Len() < len(d.unseen) {
			d.allows = append(d.allows, c.tiles)
		}
	}
	return d
}

// Deal deals the unseen tiles, reusing the memory of an earlier deal. It never throws
// one away: rejection sampling can keep as few as one in a hundred.
func (d *Dealer) Deal(deal Deal) Deal {
	deal = append(deal[:0], d.unseen...)
	for i := range d.allows {
		if !d.pick(deal, i) {
			d.augment(deal, i, i, new([rules.MaxTiles]bool))
		}
	}
	d.shuffle(deal[len(d.allows):])

	// Filling slots in order favours some deals. Random swaps that keep the deal valid
	// even that out.
	const sweeps = 2
	for range sweeps {
		for i, allows := range d.allows {
			j := d.random.IntN(len(deal))
			if allows.Has(deal[j]) && (j >= len(d.allows) || d.allows[j].Has(deal[i])) {
				deal[i], deal[j] = deal[j], deal[i]
			}
		}
	}
	return deal
}

// pick fills slot i with a random tile of deal[i:] that it allows, if there is one.
func (d *Dealer) pick(deal Deal, i int) bool {
	for end := len(deal); end > i; end-- {
		j := i + d.random.IntN(end-i)
		if d.allows[i].Has(deal[j]) {
			deal[i], deal[j] = deal[j], deal[i]
			return true
		}
		deal[j], deal[end-1] = deal[end-1], deal[j]
	}
	return false
}

// augment fills slot i when the slots before free have tiles, by taking one from a
// slot that can make do with another: an augmenting path, as in bipartite matching.
// The true deal fits, so there always is one.
func (d *Dealer) augment(deal Deal, i, free int, visited *[rules.MaxTiles]bool) bool {
	visited[i] = true
	for j := len(deal) - 1; j >= 0; j-- {
		if j != i && visited[j] || !d.allows[i].Has(deal[j]) {
			continue
		}
		deal[i], deal[j] = deal[j], deal[i]
		if j == i || j > free || d.augment(deal, j, free, visited) {
			return true
		}
		deal[i], deal[j] = deal[j], deal[i]
	}
	return false
}

func (d *Dealer) shuffle(tiles []rules.Tile) {
	d.random.Shuffle(len(tiles), func(i, j int) { tiles[i], tiles[j] = tiles[j], tiles[i] })
}

// Fill makes r the present position, with the hidden tiles as in a deal.
func (d *Dealer) Fill(r *rules.Round, deal Deal) {
	hands := d.Hands(deal)
	d.belief.view.Fill(r, hands[:], deal[len(d.slots):])
}

// Hands returns the hidden hands of a deal.
func (d *Dealer) Hands(deal Deal) (hands [rules.MaxSeats]rules.TileSet) {
	for i, s := range d.slots {
		hands[s.seat] = hands[s.seat].With(deal[i])
	}
	return hands
}

// ShuffleBoneyard shuffles the tiles of a deal that are in no hand.
func (d *Dealer) ShuffleBoneyard(deal Deal) { d.shuffle(deal[len(d.slots):]) }

// FillDealt makes r the round before its first move, if a deal is the true one. The
// round's moves so far can be made on it.
func (d *Dealer) FillDealt(r *rules.Round, deal Deal) {
	var hands [rules.MaxSeats]rules.TileSet
	d.boneyard = append(d.boneyard[:d.belief.draws], deal[len(d.slots):]...)
	put := func(s slot, tile rules.Tile) {
		if s.draw == dealt {
			hands[s.seat] = hands[s.seat].With(tile)
		} else {
			d.boneyard[s.draw] = tile
		}
	}
	for i, s := range d.slots {
		put(s, deal[i])
	}
	for _, s := range d.belief.seen {
		put(s, s.tile)
	}
	d.belief.view.FillDealt(r, hands[:], d.boneyard)
}
