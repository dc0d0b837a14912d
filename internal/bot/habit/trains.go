package habit

import (
	"dominoes/internal/chain"
	"dominoes/rules"
)

// The features of a move on a train. Each comment lists the counts that the feature
// is looked up by. "Chain" is the length of the player's [trainPlan], a "spare" is a
// tile outside it, and "role" is the tile's place in it. "Train" is whose train the
// tile goes on, "unseen" the tiles of the number opened that others may hold, and
// "shortest" the size of the shortest opposing hand.
var (
	trainsFeatures featureSet

	trainsCost    = trainsFeatures.add("cost", 2, 7, 2).startingAt(Unit / 10) // for each pip shed: whether a spare, shortest, whether tiles can be drawn
	trainsRole    = trainsFeatures.add("role", 3, 4, 4)                       // train, role, whether the own train has a marker and a double is open
	trainsChain   = trainsFeatures.add("chain", 8, 6, 5)                      // role and whether on the own train, chain, spares
	trainsUrgency = trainsFeatures.add("urgency", 3, 4, 6)                    // train, role, shortest
	trainsDouble  = trainsFeatures.add("double", 6, 3, 7)                     // if a double: train and whether a spare, what could cover it, unseen
	trainsFollow  = trainsFeatures.add("follow", 3, 3, 7)                     // train, spares of the number opened, unseen
	trainsLeaves  = trainsFeatures.add("leaves", 3, 3, 2)                     // train, spares of the number covered, whether the number opened was open already
	trainsOffPlan = trainsFeatures.add("off-plan", 4, 4, 1)                   // if it breaks the plan on the own train: own tiles of the number opened, chain
	trainsLacked  = trainsFeatures.add("lacked", 3, 4, 4)                     // train, which of the two numbers the next seat lacks, its tiles
	trainsBlank   = trainsFeatures.add("blank", 3, 3, 3)                      // if a blank while 0-0 is unplayed: train, where 0-0 is, whether the blank is left open
	trainsSuits   = trainsFeatures.add("suits", 5, 9, 1)                      // spares left, the different numbers on them
	trainsDone    = trainsFeatures.add("done", 3, 1, 1).startingAt(-Unit)     // if no tile is laid: chain
)

// The trains, as a player sees them.
const (
	ownTrain = iota
	mexicanTrain
	theirTrain
)

func (p *Player) scoreTrains(r *rules.Round, moves []rules.Move) {
	seat, o, trains := r.Turn(), r.Options(), r.Trains()
	hand, own, plan := r.Hand(seat), rules.TrainOf(seat), &p.plans[seat]
	plan.update(o, hand, trains.End(own))
	var (
		unseen, spares = r.Unplayed().Minus(hand), hand.Minus(plan.tiles)
		shortest, next = shortestOpposingHand(&r.Table), seatAfter(&r.Table, 1)
		_, covering    = trains.OpenDouble()
		wanted, suits  = r.Wanted(), suitsOf(spares)
	)
	if shortest == 0 {
		p.scoreLastTurn(r, moves)
		return
	}
	for _, m := range moves {
		if m.Kind() != rules.KindTrain {
			p.add(trainsDone.at(len(plan.chain), 0, 0))
			p.endMove()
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

		numbers := suits.once.Len()
		if role == spareTile {
			numbers = suits.without(tile)
		}

		p.addTimes(trainsCost.at(oneIf(role == spareTile), shortest-1, r.Drawable()), o.Cost(tile))
		p.add(trainsRole.at(train, role, 2*oneIf(trains.HasMarker(own))+oneIf(covering)))
		p.add(trainsChain.at(2*role+oneIf(train == ownTrain), len(plan.chain), spares.Len()))
		p.add(trainsUrgency.at(train, role, shortest-1))
		p.add(trainsFollow.at(train, followers, others))
		p.add(trainsLeaves.at(train, left.Suit(covered).Len(), oneIf(wanted.Has(opened))))
		p.add(trainsLacked.at(train, 2*oneIf(p.lacks[next].Has(opened))+oneIf(p.lacks[next].Has(covered)), r.Held(next)-1))
		p.add(trainsSuits.at(left.Len(), numbers, 0))
		if tile.IsDouble() {
			cover := oneIf(hand.Suit(opened).Len() > 1) + oneIf(followers > 0)
			p.add(trainsDouble.at(2*train+oneIf(role == spareTile), cover, others))
		}
		if train == ownTrain && role != nextTile {
			p.add(trainsOffPlan.at(hand.Suit(opened).Len()-1, len(plan.chain), 0))
		}
		if tile != doubleBlank && tile.Low() == 0 && !r.Played().Has(doubleBlank) {
			p.add(trainsBlank.at(train, oneIf(hand.Has(doubleBlank))+oneIf(spares.Has(doubleBlank)), oneIf(opened == 0)))
		}
		p.endMove()
	}
}

// scoreLastTurn scores the moves of a first turn that is also the last, as an opponent
// has laid every tile in theirs. Nothing is worth keeping, so this needs no weights: a
// move is as good as the heaviest chain that it starts.
func (p *Player) scoreLastTurn(r *rules.Round, moves []rules.Move) {
	o, hand := r.Options(), r.Hand(r.Turn())
	for _, m := range moves {
		if tile := m.Tile(); m.Lays() {
			rest := chain.Heavy(nil, o, hand.Without(tile), tile.Other(r.Trains().End(m.Train())))
			p.sum = int32(Unit * (1 + o.Cost(tile) + o.HandCost(rules.NewTileSet(rest...))))
		}
		p.endMove()
	}
}
