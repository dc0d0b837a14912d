package pairs

import "dominoes/rules"

// value returns the gains from the start of a turn, after some waits in a row.
func (p *Plan) value(s state, waits int) gains {
	if !s.canonicalize() {
		return p.matchBonus(s)
	}
	for i := selfPaired; i < len(s.groups); i++ {
		if k := (kind{group: uint8(i)}); s.pairs(k) {
			return p.takePair(s, k)
		}
	}
	g := p.firstUnknown(s)
	if unknown, known := s.count(); known >= 2 && p.mayWait(waits) && unknown > p.cutoff && !p.reckless[s.turn] {
		return p.better(g, p.endTurn(s, waits+1))
	}
	return g
}

// firstUnknown returns the gains from beginning a turn with an unknown tile.
func (p *Plan) firstUnknown(s state) gains {
	g, ok := p.transpositions[s]
	if ok || p.ctx.Err() != nil {
		return g
	}
	unknown, known := s.count()
	g = p.expectation(s, func(s state, k kind) gains {
		switch {
		case unknown <= p.cutoff:
			return p.atHorizon(s, k)
		case s.pairs(k):
			return p.takePair(s, k)
		case known == 0, p.reckless[s.turn] && unknown > 1:
			return p.secondUnknown(s, k)
		case unknown == 1:
			return p.endTurn(s, 0)
		default:
			return p.better(p.endTurn(s, 0), p.secondUnknown(s, k))
		}
	})
	p.transpositions[s] = g
	return g
}

// atHorizon estimates the turns past the plan's horizon. While tiles keep turning up,
// each player's share of a pair found now falls with the wait for their turn.
func (p *Plan) atHorizon(s state, k kind) (g gains) {
	if s.pairs(k) {
		for seat := range p.players {
			g[seat] = 2 * float32(p.players-seat) / float32(p.players)
		}
	}
	return g
}

// secondUnknown returns the gains from following a tile of kind up with an unknown one.
func (p *Plan) secondUnknown(s state, up kind) gains {
	return p.expectation(s, func(s state, k kind) gains {
		if k == up.partner() {
			return p.takePair(s, k)
		}
		return p.endTurn(s, 0)
	})
}

// expectation returns the mean of what follows over the kinds that an unknown tile
// could prove to be.
func (p *Plan) expectation(s state, then func(state, kind) gains) (mean gains) {
	unknown, _ := s.count()
	for i, g := range s.groups {
		for side, tiles := range g {
			if k := (kind{uint8(i), uint8(side)}); tiles.unknown > 0 {
				for seat, gain := range then(s.reveal(k), k) {
					mean[seat] += gain * float32(tiles.unknown) / float32(unknown)
				}
			}
		}
	}
	return mean
}

// takePair returns the gains from taking a known pair.
func (p *Plan) takePair(s state, k kind) (g gains) {
	s.groups[k.group][k.side].known--
	s.groups[k.group][k.partner().side].known--
	if p.stake > 0 {
		s.taken[s.turn]++
	}
	if p.again {
		g = p.value(s, 0)
	} else {
		g = p.endTurn(s, 0)
	}
	g[0] += 2
	return g
}

// endTurn returns the gains from ending the turn.
func (p *Plan) endTurn(s state, waits int) (g gains) {
	if p.stake > 0 || p.anyReckless {
		s.turn = (s.turn + 1) % uint8(p.players)
	}
	theirs := p.value(s, waits)
	g[0] = theirs[p.players-1]
	copy(g[1:p.players], theirs[:])
	return g
}

// matchBonus shares the stake among the winners, if a round that ends so ends the match.
func (p *Plan) matchBonus(s state) (g gains) {
	if p.stake == 0 {
		return g
	}
	var totals [mostSeats]int
	best, winners := 0, 0
	for i := range p.players {
		after := (int(s.turn) + i) % p.players
		seat := rules.Seat((int(p.view.Turn()) + after) % p.players)
		totals[i] = p.view.Total(seat) + p.view.Held(seat) + 2*int(s.taken[after])
		if totals[i] > best {
			best, winners = totals[i], 0
		}
		if totals[i] == best {
			winners++
		}
	}
	if o := p.view.Options(); p.view.Round() == o.LastRound() || best >= o.Target() && winners == 1 {
		for i := range p.players {
			if totals[i] == best {
				g[i] = p.stake / float32(winners)
			}
		}
	}
	return g
}

// margin returns the gain of the player to move, less the mean of the others'.
func (p *Plan) margin(g gains) float32 {
	var others float32
	for _, gain := range g[1:] {
		others += gain
	}
	return g[0] - others/float32(p.players-1)
}

// better returns the gains that the player to move prefers.
func (p *Plan) better(a, b gains) gains {
	if p.margin(b) > p.margin(a) {
		return b
	}
	return a
}
