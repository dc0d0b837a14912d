package motion

import (
	"slices"

	"dominoes/internal/render"
	"dominoes/internal/render/board"
	"dominoes/rules"
)

const (
	moveFrames = 7 // a quarter of a second
	stagger    = 2 // frames from one move to the next, of several that came at once
	mostMoves  = 6 // more than this at once is a jump, as to a replay's end
)

// Between returns the motion to a scene from the one before it, which was drawn as last.
// Before a screen's first scene there is the zero one. There is none to an earlier
// position, or over a jump.
func Between(was render.Scene, last *render.Frame, now render.Scene) Reel {
	from, to := was.View, now.View
	switch {
	case from == nil, from.Round() != to.Round(), from.Over() && !to.Over() && to.MoveCount() == 0:
		if to.MoveCount() > 0 {
			return nil
		}
		return deal(now)
	case to.MoveCount() < from.MoveCount(), to.MoveCount() > from.MoveCount()+mostMoves:
		return nil
	case to.Options().Game().Shape() == rules.ShapeGrid:
		return turnings(was, now)
	}
	m := mover{shape: to.Options().Game().Shape(), earlier: was, laid: last.Laid, hand: last.Hand}
	if from.Seat() != to.Seat() { // Another's hand is a secret, and so is what they thought of playing.
		m.earlier, m.hand = render.Scene{View: from, Seats: was.Seats, Recent: was.Recent}, nil
	}
	for i, step := range to.Steps()[from.MoveCount():] {
		m.step(step, i*stagger)
	}
	return m.reel
}

// Same reports whether two scenes are of one position, so that a motion to the first
// may go on in the second.
func Same(a, b render.Scene) bool {
	return a.View != nil && a.View.Round() == b.View.Round() && a.View.MoveCount() == b.View.MoveCount() &&
		a.View.Seat() == b.View.Seat() && slices.Equal(a.Turned, b.Turned)
}

// A mover finds the cues of the moves between two views.
type mover struct {
	shape      rules.Shape
	earlier    render.Scene
	laid, hand []board.Tile // as they lay before
	reel       Reel
}

// step adds a move, and what came of it as the move lands. A tower's tile is replaced at
// once, or every move there would take twice as long.
func (m *mover) step(step rules.Step, start int) {
	const landing = moveFrames - 2
	for i, event := range step.Events {
		var cue Cue
		switch e := event.(type) {
		case rules.Laid:
			cue = m.lay(e)
			if m.shape == rules.ShapeLayout && m.laid != nil {
				m.reel, m.laid = slices.Insert(m.reel, 0, glide(m.laid)), nil
			}
		case rules.Drew:
			cue = draw(e)
		case rules.MarkerPlaced:
			cue = marker(e.Seat, true)
		case rules.MarkerLifted:
			cue = marker(e.Seat, false)
		case rules.Scored:
			cue = points(step, e.Seat, e.Points)
		case rules.BonusEarned:
			cue = points(step, e.Seat, e.Points)
		default:
			continue
		}
		if cue.Start = start; i > 0 && step.Move.Kind() != rules.KindPass && m.shape != rules.ShapeTower {
			cue.Start += landing
		}
		m.reel = append(m.reel, cue)
	}
}
