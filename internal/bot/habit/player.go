package habit

import "dominoes/rules"

// Clues are what the moves so far have shown everyone about the hands.
type Clues struct {
	lacks    [rules.MaxSeats]rules.Numbers // shown by draws and passes
	opened   [rules.MaxSeats]rules.Numbers // left open by the seat's own tiles
	justDrew rules.Seat                    // one more than the seat whose draw was the last move, or 0
	line     lineClues                     // what a [Network] reads instead
}

// observe takes in a move that is about to be made on a table.
func (c *Clues) observe(t *rules.Table, m rules.Move) {
	seat, justDrew := t.Turn(), c.justDrew
	c.justDrew = 0
	switch m.Kind() {
	case rules.KindLead:
		c.opened[seat] |= m.Tile().Numbers()
	case rules.KindJoin:
		c.opened[seat] |= 1 << m.Tile().Other(joinedNumber(m))
	case rules.KindDraw, rules.KindPass:
		if justDrew == seat+1 {
			c.lacks[seat] = 0 // The tile just drawn stays, and may show anything else.
		}
		c.lacks[seat] |= t.Wanted()
		if m.Kind() == rules.KindDraw {
			c.justDrew = seat + 1
		}
	default:
	}
}

// A Player follows a habit in every seat. It reuses its memory, and so serves
// one goroutine.
type Player struct {
	Clues
	// Work counts the moves made or scored so far. It stands in for time, which
	// would differ between machines.
	Work int

	scorer
	moves []rules.Move
	after rules.Round
	plans [rules.MaxSeats]trainPlan
	tower towerTop

	network *Network
	inputs  []Inputs // for each move last scored
}

// Player returns a player with the habit, and no clues yet.
func (h *Habit) Player() *Player {
	return &Player{scorer: scorer{weights: h.weights}, network: h.network, moves: make([]rules.Move, 0, 256)}
}

// Preferences returns how much the player to move likes each of some legal moves, in a
// slice that the next call reuses.
func (p *Player) Preferences(r *rules.Round, moves []rules.Move) []int32 {
	p.preferences = p.preferences[:0]
	p.Work += len(moves)
	switch shape := r.Options().Game().Shape(); {
	case len(moves) == 1 && !moves[0].Lays(): // A forced draw or pass has no features.
		p.endMove()
	case p.network != nil:
		p.scoreLine(r, moves)
	case shape == rules.ShapeTower:
		p.scoreTower(r, moves)
	case shape == rules.ShapeTrains:
		p.scoreTrains(r, moves)
	default:
		p.scoreLayout(r, moves)
	}
	return p.preferences
}

// Play makes a legal move, and keeps the clues that it gives.
func (p *Player) Play(r *rules.Round, m rules.Move) {
	p.Work++
	if p.network != nil {
		p.line.observe(&r.Table, m)
	} else {
		p.observe(&r.Table, m)
	}
	r.Apply(m)
}

// Favourite returns the move of highest preference.
func (p *Player) Favourite(r *rules.Round) rules.Move {
	p.moves = r.Moves(p.moves[:0])
	moves, best := Subsample(p.moves), 0
	if len(moves) > 1 {
		preferences := p.Preferences(r, moves)
		for i := range preferences {
			if preferences[i] > preferences[best] {
				best = i
			}
		}
	}
	return moves[best]
}

// PlayOut plays a round to its end, each time with the [Player.Favourite].
func (p *Player) PlayOut(r *rules.Round) {
	for !r.Over() {
		p.Play(r, p.Favourite(r))
	}
}

// Subsample cuts a very long list of moves down to a few evenly spaced ones, in place.
func Subsample(moves []rules.Move) []rules.Move {
	const most = 24
	if len(moves) <= most {
		return moves
	}
	for i := range most {
		moves[i] = moves[i*len(moves)/most]
	}
	return moves[:most]
}
