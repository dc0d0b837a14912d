package habit

// Width is how many hidden units a [Network] has.
const Width = words * lanes

// A Network is a policy with one hidden layer of rectified linear units. The first half of
// the units add to the preference for a move and the others take from it, so all of its
// weights are on the way in: one for each unit, in each case of each feature. It works in
// whole numbers, and so alike on every processor. The zero Network prefers nothing.
type Network struct{ weights [Features]cases }

// cases has a few layers to spare. Without them the first cases of all the features would
// compete for the same places in a processor's cache.
type cases [Cases + 13]layer

// Inputs say which of its cases each feature of a move is in.
type Inputs [Features]uint8

// Cases is the most that a feature can have.
const Cases = 256

// A layer has a 16-bit number for each hidden unit, four to a word, so that one addition
// serves four units. A word is the sum of its numbers, each shifted to its lane. A negative
// one borrows from the lane above, which [restingLayer] repays.
type layer [words]uint64

const (
	words, lanes = 8, 4
	laneBits     = 16
	signs        = 0x8000_8000_8000_8000 // the top bit of each lane
)

// restingLayer is the units' sums before any feature. Each lane starts half way up, so its
// top bit is set for as long as the sum is not negative.
var restingLayer = layer{signs, signs, signs, signs, signs, signs, signs, signs}

// Set sets what one case of a feature gives each hidden unit.
func (n *Network) Set(feature int, which uint8, weights *[Width]int16) {
	var l layer
	for unit, weight := range weights {
		l[unit/lanes] += uint64(weight) << (unit % lanes * laneBits)
	}
	n.weights[feature][which] = l
}

// Weights returns what [Network.Set] set.
func (n *Network) Weights(feature int, which uint8) (weights [Width]int16) {
	for unit := range weights {
		word := (n.weights[feature][which][unit/lanes] + signs) ^ signs
		weights[unit] = int16(word >> (unit % lanes * laneBits))
	}
	return weights
}

// feed adds a run of features to the units' sums. It is written out word by word to keep
// those in registers.
func feed(sums *layer, features []cases, in []uint8) {
	features = features[:len(in)]
	a, b, c, d, e, f, g, h := sums[0], sums[1], sums[2], sums[3], sums[4], sums[5], sums[6], sums[7]
	for feature, which := range in {
		w := &features[feature][which]
		a, b, c, d, e, f, g, h = a+w[0], b+w[1], c+w[2], d+w[3], e+w[4], f+w[5], g+w[6], h+w[7]
	}
	sums[0], sums[1], sums[2], sums[3], sums[4], sums[5], sums[6], sums[7] = a, b, c, d, e, f, g, h
}

// preference returns the output of units with these sums.
func (l *layer) preference() int32 { return rectified(l[:words/2]) - rectified(l[words/2:]) }

// rectified adds up the sums that are above zero.
func rectified(sums []uint64) int32 {
	const evenLanes = 0x0000_ffff_0000_ffff
	var totals uint64 // two of 32 bits
	for _, word := range sums {
		positive := word & signs
		word &= positive - positive>>(laneBits-1)
		totals += word&evenLanes + word>>laneBits&evenLanes
	}
	return int32(totals + totals>>32)
}

// Active returns a bit for each hidden unit that a move turns on. Training needs them.
func (n *Network) Active(in *Inputs) (units uint32) {
	sums := restingLayer
	feed(&sums, n.weights[:], in[:])
	for unit := range Width {
		units |= uint32(sums[unit/lanes]>>(unit%lanes*laneBits+laneBits-1)&1) << unit
	}
	return units
}

// Habit returns the habit of following the network, in double-six Block for four.
func (n *Network) Habit() *Habit { return &Habit{network: n} }

// Inputs returns those of a move that [Player.Preferences] has just given a [Network], in
// memory that it reuses.
func (p *Player) Inputs(move int) *Inputs { return &p.inputs[move] }
