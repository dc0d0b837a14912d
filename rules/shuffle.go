package rules

import (
	"math/bits"
	"math/rand/v2"
	"slices"
)

// One seed gives the same deals on every platform and in every release. So this
// file uses only the PCG generator, whose output is fixed, and its own loops.

// Streams keep the draw for the lead from disturbing the deal.
const (
	dealStream = iota
	lotStream
	streams
)

// source returns the generator for one purpose in one round.
func source(seed uint64, round int, stream uint64) *rand.PCG {
	return rand.NewPCG(scramble(seed), scramble(seed^scramble(uint64(round)*streams+stream)))
}

// scramble is the SplitMix64 step, which sets neighbouring seeds far apart.
func scramble(x uint64) uint64 {
	x += 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

// below scales a random word to a number from 0 to n-1. Its bias is under one
// part in 2⁵⁶.
func below(random uint64, n int) int {
	high, _ := bits.Mul64(random, uint64(n))
	return int(high)
}

func shuffle(tiles []Tile, src *rand.PCG) {
	for i := len(tiles) - 1; i > 0; i-- {
		j := below(src.Uint64(), i+1)
		tiles[i], tiles[j] = tiles[j], tiles[i]
	}
}

// Shuffle makes r the first round of a match, freshly dealt from src and ready
// for its first move. It allocates nothing.
func (r *Round) Shuffle(o *Options, src *rand.PCG) {
	drawn := Seat(below(src.Uint64(), o.players))
	r.begin(r.dealUntilLed(o, 1, src, noPrecedent, drawn))
}

// dealUntilLed deals round number until the rules give it a starter.
func (r *Round) dealUntilLed(o *Options, number int, src *rand.PCG, last precedent, drawn Seat) (Seat, StartReason) {
	for {
		r.reset(o, number)
		tiles := append(r.pile[:0], o.box...)
		if engine, ok := o.engine(number); ok {
			tiles = slices.Delete(tiles, int(engine), int(engine)+1)
		}
		shuffle(tiles, src)
		for seat := range o.players {
			stock := len(tiles) - o.hand
			r.hands[seat], r.held[seat] = NewTileSet(tiles[stock:]...), uint8(o.hand)
			tiles = tiles[:stock]
		}
		r.stock = uint8(len(tiles))
		if seat, why, ok := r.findStarter(last, drawn); ok {
			return seat, why
		}
	}
}

// drawLot has every player draw a tile, and those who tie for most pips draw
// again, until one is left.
func drawLot(o *Options, src *rand.PCG) (Seat, []LotDraw) {
	var lot []LotDraw
	tiles, drawing := slices.Clone(o.box), slices.Collect(o.Seats())
	for len(drawing) > 1 {
		shuffle(tiles, src)
		var best []Seat
		most := -1
		for i, seat := range drawing {
			lot = append(lot, LotDraw{seat, tiles[i]})
			switch pips := tiles[i].Pips(); {
			case pips > most:
				best, most = []Seat{seat}, pips
			case pips == most:
				best = append(best, seat)
			}
		}
		drawing = best
	}
	return drawing[0], lot
}

// NextDeal returns the deal that a seed gives the match's next round. The tiles
// depend only on the seed, the round's number and the options.
func (m *Match) NextDeal(seed uint64) Deal {
	o, number := m.round.opts, m.nextNumber()
	drawn, lot := drawLot(o, source(seed, number, lotStream))
	if seat, why := o.appointed(number, m.precedent()); why == NextInTurn && seat != NoSeat {
		drawn = seat
	}
	var r Round
	lead, why := r.dealUntilLed(o, number, source(seed, number, dealStream), m.precedent(), drawn)

	d := Deal{Boneyard: slices.Clone(r.pile[:r.stock]), Lead: lead}
	slices.Reverse(d.Boneyard)
	for seat := range o.Seats() {
		if o.hand > 0 {
			d.Hands = append(d.Hands, slices.Collect(r.hands[seat].All()))
		}
	}
	if why == DrawnByLot {
		d.Lot = lot
	}
	return d
}
