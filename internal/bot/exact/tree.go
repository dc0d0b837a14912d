package exact

import (
	"context"
	"math"

	"dominoes/rules"
)

// A Tree solves any game by alpha-beta search on the engine itself.
type Tree struct {
	budget
	start rules.Round
	worth func(*rules.Table) float64
	plies []*ply // reused, by depth
}

type ply struct {
	round rules.Round
	moves []rules.Move
}

// NewTree returns a solver for a round that gives up after so many positions.
// worth values a finished round for the player who is now to move.
func NewTree(ctx context.Context, r *rules.Round, positions int, worth func(*rules.Table) float64) *Tree {
	return &Tree{budget: budget{ctx: ctx, left: positions}, start: *r, worth: worth}
}

// Value implements [Solver].
func (s *Tree) Value(m rules.Move) (float64, error) {
	value := s.search(&s.start, m, 0, math.Inf(-1), math.Inf(1))
	return value, s.err
}

// Beats implements [Solver].
func (s *Tree) Beats(m rules.Move, value float64) (bool, error) {
	bound := s.search(&s.start, m, 0, value, math.Nextafter(value, math.Inf(1)))
	return bound > value, s.err
}

// search returns the value after a move, held between alpha and beta.
func (s *Tree) search(before *rules.Round, m rules.Move, depth int, alpha, beta float64) float64 {
	if depth == len(s.plies) {
		s.plies = append(s.plies, new(ply))
	}
	p := s.plies[depth]
	p.round = *before
	if p.round.Apply(m); p.round.Over() {
		return min(max(s.worth(&p.round.Table), alpha), beta)
	}
	ours := s.start.Options().Allied(s.start.Turn(), p.round.Turn())
	p.moves = p.round.Moves(p.moves[:0])
	for i := 0; i < len(p.moves) && alpha < beta && s.spend(); i++ {
		if value := s.search(&p.round, p.moves[i], depth+1, alpha, beta); ours {
			alpha = value
		} else {
			beta = value
		}
	}
	if ours {
		return alpha
	}
	return beta
}
