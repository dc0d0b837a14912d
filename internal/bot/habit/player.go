package habit

import "dominoes/rules"

// Notes are what everyone at a table has gathered from the moves so far.
type Notes struct {
	lacks  [rules.MaxSeats]rules.Numbers // shown by draws and passes
	opened [rules.MaxSeats]rules.Numbers // left open by the seat's own tiles
	drawer rules.Seat                    // one more than the seat that has just drawn
}

// Note takes in a move that is about to be made on a table.
func (n *Notes) Note(t *rules.Table, m rules.Move) {
	seat, drawer := t.Turn(), n.drawer
	n.drawer = 0
	switch m.Kind() {
	case rules.KindLead:
		n.opened[seat] |= m.Tile().Numbers()
	case rules.KindJoin:
		n.opened[seat] |= 1 << m.Tile().Other(joint(m))
	case rules.KindDraw, rules.KindPass:
		if drawer == seat+1 {
			n.lacks[seat] = 0 // The tile just drawn stays, and may show anything else.
		}
		n.lacks[seat] |= t.Wanted()
		if m.Kind() == rules.KindDraw {
			n.drawer = seat + 1
		}
	default:
	}
}

// A Player follows a habit in every seat. It reuses its memory, and so serves
// one goroutine.
type Player struct {
	Notes
	// Work counts the moves made or weighed so far. It stands in for time, which
	// would differ between machines.
	Work int

	tally
	counted bool
	moves   []rules.Move
	after   rules.Round
	plans   [rules.MaxSeats]plan
	skyline skyline
}

// Player returns a player with the habit, and no notes yet.
func (h *Habit) Player() *Player {
	return &Player{tally: tally{weights: h.weights}, counted: h.counted, moves: make([]rules.Move, 0, 256)}
}

// Appeal returns how much the player to move likes each of their legal moves, in
// a slice that the next call reuses.
func (p *Player) Appeal(r *rules.Round, moves []rules.Move) []int32 {
	p.appeal = p.appeal[:0]
	p.Work += len(moves)
	switch r.Options().Game().Shape() {
	case rules.ShapeTower:
		p.weighTower(r, moves)
	case rules.ShapeTrains:
		p.weighTrains(r, moves)
	default:
		p.weighLayout(r, moves)
	}
	return p.appeal
}

// Play notes a legal move, and makes it.
func (p *Player) Play(r *rules.Round, m rules.Move) {
	p.Work++
	p.Note(&r.Table, m)
	r.Apply(m)
}

// Finish plays a round to its end, each time with the move that appeals most.
func (p *Player) Finish(r *rules.Round) {
	for !r.Over() {
		p.moves = r.Moves(p.moves[:0])
		moves, best := glance(p.moves), 0
		if len(moves) > 1 {
			appeal := p.Appeal(r, moves)
			for i := range appeal {
				if appeal[i] > appeal[best] {
					best = i
				}
			}
		}
		p.Play(r, moves[best])
	}
}

// glance thins a very long list of moves, evenly and in place.
func glance(moves []rules.Move) []rules.Move {
	const most = 24
	if len(moves) <= most {
		return moves
	}
	for i := range most {
		moves[i] = moves[i*len(moves)/most]
	}
	return moves[:most]
}
