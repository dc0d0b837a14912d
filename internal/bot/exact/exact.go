// Package exact finds best play when every tile can be seen.
package exact

import (
	"context"
	"errors"

	"dominoes/rules"
)

// ErrTooDeep is the error of a solver that has used up its positions.
var ErrTooDeep = errors.New("the position is too deep to solve")

// A Solver values the legal moves of one position, for the player to move.
type Solver interface {
	// Value returns what a move is worth when both sides play their best.
	Value(m rules.Move) (float64, error)
	// Beats reports whether that is more than another move's Value.
	Beats(m rules.Move, value float64) (bool, error)
}

// Best returns the first of the moves that has the highest value.
func Best(s Solver, moves []rules.Move) (rules.Move, error) {
	best := moves[0]
	value, err := s.Value(best)
	for i := 1; i < len(moves) && err == nil; i++ {
		var better bool
		if better, err = s.Beats(moves[i], value); better && err == nil {
			if best = moves[i]; i < len(moves)-1 {
				value, err = s.Value(best)
			}
		}
	}
	return best, err
}

// A budget stops a search that has run too long, or is no longer wanted.
type budget struct {
	ctx  context.Context
	left int
	err  error
}

// spend pays for one position, and reports whether the search may go on.
func (b *budget) spend() bool {
	const between = 1 << 10 // positions between looks at the context
	if b.left--; b.left%between == 0 && b.err == nil {
		if b.err = b.ctx.Err(); b.err == nil && b.left <= 0 {
			b.err = ErrTooDeep
		}
	}
	return b.err == nil
}

// bisect closes in on a value between two bounds, with one null-window search for each
// step, until it is found or the budget is spent.
func bisect[V int16 | int32](b *budget, low, high V, search func(threshold V) V) V {
	for low < high && b.err == nil {
		threshold := (low + high + 1) >> 1
		if value := search(threshold); value >= threshold {
			low = value
		} else {
			high = value
		}
	}
	return low
}
