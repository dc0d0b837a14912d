package rules

import (
	"fmt"
	"slices"
)

// A Deal is everything that chance decides about a round.
type Deal struct {
	// Hands has each seat's tiles, and is empty in Concentration.
	Hands [][]Tile
	// Boneyard has the other tiles from the top; in Concentration, the grid row
	// by row. Tiles named nowhere follow in ascending order. A descending engine
	// is not dealt, and must not be named.
	Boneyard []Tile
	// Lead is the seat that starts, or NoSeat to leave that to the rules. Where a
	// lot decides, or a rotation other than lead=rotate, any seat is accepted and
	// NoSeat means the first. So it is where a round that [NewMatchAt] left out decides.
	Lead Seat
	// Lot is the draw that chose Lead, if there was one. It is only for show.
	Lot []LotDraw
}

// A LotDraw is a tile drawn to decide who starts. The most pips win; seats that
// tie draw again, and so appear again.
type LotDraw struct {
	Seat Seat
	Tile Tile
}

func (d Deal) clone() Deal {
	d.Hands, d.Boneyard, d.Lot = slices.Clone(d.Hands), slices.Clone(d.Boneyard), slices.Clone(d.Lot)
	for i, hand := range d.Hands {
		d.Hands[i] = slices.Clone(hand)
	}
	return d
}

// A DealPart names a part of a [Deal].
type DealPart uint8

// The parts of a deal that can be at fault.
const (
	PartWhole DealPart = iota
	PartHand
	PartBoneyard
	PartLead
)

// A DealError says why a round cannot start from a deal.
type DealError struct {
	Part DealPart
	// Index is the seat of a hand, or the position of a tile in the boneyard.
	Index   int
	problem string
}

func (e *DealError) Error() string { return e.problem }

func dealError(part DealPart, index int, problem string) error {
	return &DealError{Part: part, Index: index, problem: problem}
}

// reset empties the round for a new deal.
func (r *Round) reset(o *Options, number int) {
	r.Table = Table{opts: o, round: number, turn: NoSeat}
	r.hands = [MaxSeats]TileSet{}
}

// next returns the empty round that follows r, with r's totals.
func (r *Round) next() Round {
	var next Round
	next.reset(r.opts, r.round+1)
	for seat := range r.opts.Seats() {
		next.before[seat] = int32(r.Total(seat))
	}
	return next
}

// load puts the tiles of a deal into a round that has been reset, and returns
// the whole boneyard from the top.
func (r *Round) load(d Deal) ([]Tile, error) {
	o, left := r.opts, r.opts.tiles
	engine, hasEngine := o.engine(r.round)
	if hasEngine {
		left = left.Without(engine)
	}
	take := func(part DealPart, index int, t Tile) error {
		switch {
		case left.Has(t):
			left = left.Without(t)
			return nil
		case hasEngine && t == engine:
			return dealError(part, index, fmt.Sprintf("%s is this round's engine, and is not dealt", t))
		case !o.tiles.Has(t):
			return dealError(part, index, fmt.Sprintf("%s is not in a double-%d set", t, o.set))
		case o.twoSets:
			return dealError(part, index, fmt.Sprintf("%s is dealt three times, and there are two", t))
		default:
			return dealError(part, index, fmt.Sprintf("%s is dealt twice", t))
		}
	}
	if err := o.checkHandSizes(d.Hands, r.unseen); err != nil {
		return nil, err
	}
	for seat, hand := range d.Hands {
		for _, t := range hand {
			if err := take(PartHand, seat, t); err != nil {
				return nil, err
			}
		}
		r.hands[seat], r.held[seat] = NewTileSet(hand...), uint8(o.hand)
	}
	for i, t := range d.Boneyard {
		if err := take(PartBoneyard, i, t); err != nil {
			return nil, err
		}
	}
	boneyard := slices.AppendSeq(slices.Clone(d.Boneyard), left.All())
	r.stack(boneyard)
	return boneyard, nil
}

// stack makes the boneyard of tiles listed from the top.
func (r *Round) stack(boneyard []Tile) {
	r.stock = uint8(len(boneyard))
	for i, t := range boneyard {
		r.pile[len(boneyard)-1-i] = t
	}
}

func (o *Options) checkHandSizes(hands [][]Tile, unseen seatSet) error {
	switch {
	case o.hand == 0 && len(hands) > 0:
		return dealError(PartHand, 0, fmt.Sprintf("%s deals no hands", o.game))
	case o.hand > 0 && len(hands) > o.players:
		return dealError(PartHand, o.players, fmt.Sprintf("there are more hands than the %d seats", o.players))
	case o.hand > 0 && len(hands) < o.players:
		return dealError(PartWhole, 0, fmt.Sprintf("each of the %d seats needs a hand, and %s has none", o.players, Seat(len(hands))))
	}
	for seat, hand := range hands {
		if len(hand) != o.hand && !unseen.has(Seat(seat)) {
			return dealError(PartHand, seat, fmt.Sprintf("a hand is %d tiles here, and %s has %d", o.hand, Seat(seat), len(hand)))
		}
	}
	return nil
}

// findStarter decides who starts a round that has been dealt, and why. drawn is
// who a lot or a game's own rotation picked. It reports false if the tiles must
// be dealt again.
func (r *Round) findStarter(last precedent, drawn Seat) (Seat, StartReason, bool) {
	o := r.opts
	switch seat, why := o.appointed(r.round, last); {
	case why == DrawnByLot || o.opens() == openRotation:
		return drawn, why, true
	case seat != NoSeat:
		return seat, why, true
	case why != HighestDouble:
		return drawn, why, true
	}
	seat, tile := r.highestHolder()
	if tile.IsDouble() {
		return seat, HighestDouble, true
	}
	return seat, HeaviestTile, o.opens() == openHeaviest
}

// begin gives the first move to the starter.
func (r *Round) begin(starter Seat, why StartReason) {
	r.starter, r.turn, r.forcedLead = starter, starter, why == HighestDouble || why == HeaviestTile
	r.opts.variant.setUp(r)
}

// placeEngine counts a descending engine as played, if the round has one.
func (r *Round) placeEngine() (Tile, bool) {
	engine, ok := r.opts.engine(r.round)
	if ok {
		r.played = r.played.With(engine)
		emit(r, EnginePlaced{engine})
	}
	return engine, ok
}
