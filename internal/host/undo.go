package host

import (
	"errors"
	"slices"

	"dominoes/rules"
)

// The reasons that a move cannot be taken back or made again, in a player's words.
var (
	errNoUndo   = errors.New("there is no move to take back in this round")
	errRevealed = errors.New("a hidden tile has been seen since, so that move stands")
	errOver     = errors.New("the match is over, so that move stands")
	errNoRedo   = errors.New("there is nothing to redo")
)

// UndoPoint returns how many moves of this round an [Undo] would leave, or -1 if
// no person has chosen one, and why it would be refused.
func (u Update) UndoPoint() (int, error) {
	point, revealed := -1, false
	for i, step := range u.Public.Steps() {
		if u.Seats[step.Seat].IsPerson() && !IsIdle(step.Move) {
			point, revealed = i, slices.ContainsFunc(step.Events, reveals)
		} else {
			revealed = true
		}
	}
	switch shared := u.Company != nil; {
	case shared && len(u.Holds) == 0:
		return point, ErrNotYourSeat
	case shared && u.Public.Status() == rules.MatchOver:
		return point, errOver
	case !shared && !u.Helps(rules.NoSeat):
		return point, ErrHelpOff
	case point < 0:
		return point, errNoUndo
	case !shared && len(u.Holds) > 1 && revealed:
		return point, errRevealed
	default:
		return point, nil
	}
}

// reveals reports whether an event brings a hidden tile to someone's eyes.
func reveals(event rules.Event) bool {
	switch event.(type) {
	case rules.Drew, rules.TurnedUp, rules.RoundEnded:
		return true
	default:
		return false
	}
}

// Redo makes again the moves that the last [Undo] took back.
type Redo struct{}

func (Redo) apply(h *Host, _ *Client) error {
	last := len(h.redo) - 1
	if last < 0 {
		return errNoRedo
	}
	for _, m := range h.redo[last] {
		h.force(m)
	}
	h.redo = h.redo[:last]
	h.advance()
	return nil
}
