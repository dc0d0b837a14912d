package habit

import "dominoes/rules"

// The features of a move on a train. A "spare" is a tile outside the player's
// [plan]; "own" and "unseen" count the tiles of the number that the move opens.
var (
	trainsSheet sheet

	trainsCost   = trainsSheet.feature("cost", 2, 7, 2).plainly(Unit / 10) // per pip; by a spare, the rival's tiles, a boneyard
	trainsRole   = trainsSheet.feature("role", 3, 4, 4)                    // by train, role, a marker and an open double
	trainsTiming = trainsSheet.feature("timing", 8, 6, 5)                  // by role on or off the own train, the chain, the spares
	trainsHaste  = trainsSheet.feature("haste", 3, 4, 6)                   // by train, role, the rival's tiles
	trainsDouble = trainsSheet.feature("double", 6, 3, 7)                  // by train and a spare, what covers it, unseen
	trainsFollow = trainsSheet.feature("follow", 3, 3, 7)                  // by train, own spares, unseen
	trainsLeaves = trainsSheet.feature("leaves", 3, 3, 2)                  // by train, spares of the number covered, still open
	trainsStray  = trainsSheet.feature("stray", 4, 4, 1)                   // off the plan on the own train; by own, the chain
	trainsLacked = trainsSheet.feature("lacked", 3, 4, 4)                  // by train, the next player lacking either number, their tiles
	trainsBlank  = trainsSheet.feature("blank", 3, 3, 3)                   // by train, where 0-0 is, a blank opened or covered
	trainsSpread = trainsSheet.feature("spread", 5, 9, 1)                  // by spares left, numbers among them
	trainsDone   = trainsSheet.feature("done", 3, 1, 1).plainly(-Unit)     // by the chain
)

// The trains, as a player sees them.
const (
	ownTrain = iota
	mexicanTrain
	theirTrain
)

func (p *Player) weighTrains(r *rules.Round, moves []rules.Move) {
	seat, o, trains := r.Turn(), r.Options(), r.Trains()
	hand, own, plan := r.Hand(seat), rules.TrainOf(seat), &p.plans[seat]
	plan.update(o, hand, trains.End(own))
	var (
		unseen, spares  = r.Unplayed().Minus(hand), hand.Minus(plan.tiles)
		rival, next     = nearestOut(&r.Table), seatAfter(&r.Table, 1)
		_, covering     = trains.OpenDouble()
		wanted, variety = r.Wanted(), varietyOf(spares)
	)
	for _, m := range moves {
		if m.Kind() != rules.KindTrain {
			p.add(trainsDone.at(len(plan.chain), 0, 0))
			p.next()
			continue
		}
		tile, train := m.Tile(), theirTrain
		switch m.Train() {
		case own:
			train = ownTrain
		case rules.Mexican:
			train = mexicanTrain
		}
		role, covered := plan.role(tile), trains.End(m.Train())
		opened, left := tile.Other(covered), spares.Without(tile)
		followers, others := left.Suit(opened).Len(), unseen.Suit(opened).Len()

		numbers := variety.once.Len()
		if role == spareTile {
			numbers = variety.without(tile)
		}

		p.addTimes(trainsCost.at(bit(role == spareTile), rival-1, r.Drawable()), o.Cost(tile))
		p.add(trainsRole.at(train, role, 2*bit(trains.HasMarker(own))+bit(covering)))
		p.add(trainsTiming.at(2*role+bit(train == ownTrain), len(plan.chain), spares.Len()))
		p.add(trainsHaste.at(train, role, rival-1))
		p.add(trainsFollow.at(train, followers, others))
		p.add(trainsLeaves.at(train, left.Suit(covered).Len(), bit(wanted.Has(opened))))
		p.add(trainsLacked.at(train, 2*bit(p.lacks[next].Has(opened))+bit(p.lacks[next].Has(covered)), r.Held(next)-1))
		p.add(trainsSpread.at(left.Len(), numbers, 0))
		if tile.IsDouble() {
			cover := bit(hand.Suit(opened).Len() > 1) + bit(followers > 0)
			p.add(trainsDouble.at(2*train+bit(role == spareTile), cover, others))
		}
		if train == ownTrain && role != nextTile {
			p.add(trainsStray.at(hand.Suit(opened).Len()-1, len(plan.chain), 0))
		}
		if tile != doubleBlank && tile.Low() == 0 && !r.Played().Has(doubleBlank) {
			p.add(trainsBlank.at(train, bit(hand.Has(doubleBlank))+bit(spares.Has(doubleBlank)), bit(opened == 0)))
		}
		p.next()
	}
}
