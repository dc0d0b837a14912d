package host

import (
	"errors"
	"slices"

	"dominoes/internal/player"
	"dominoes/internal/record"
	"dominoes/rules"
)

// The reasons that a move cannot be taken back or made again, in a player's words.
var (
	errNoUndo   = errors.New("there is no move to take back in this round")
	errRevealed = errors.New("a hidden tile has been seen since, so that move stands")
	errOthers   = errors.New("someone else is at the table, so that move stands")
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
	switch people := len(player.People(u.Seats)); {
	case !u.Helps(rules.NoSeat):
		return point, ErrHelpOff
	case point < 0:
		return point, errNoUndo
	case people > len(u.Holds):
		return point, errOthers
	case people > 1 && revealed:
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

// Undo goes back to before the last move that a person chose, for a client that
// holds every person's seat. Against bots it works as far as the start of the round,
// and between people only while nothing hidden has come to light.
type Undo struct{}

func (Undo) apply(h *Host, from *Client) error {
	point, err := from.update().UndoPoint()
	if err != nil {
		return err
	}
	log := h.record.Match.Log()
	h.redo = append(h.redo, slices.Clone(log[len(log)-1].Moves[point:]))
	h.record.SetMatch(h.record.Match.Rewind(len(log), point))
	h.record.Use(record.Undo)
	h.showing, h.rematch = false, nil
	h.advance()
	return nil
}

// Redo makes again the moves that the last [Undo] took back.
type Redo struct{}

func (Redo) apply(h *Host, from *Client) error {
	last := len(h.redo) - 1
	switch {
	case last < 0:
		return errNoRedo
	case len(from.held()) < len(player.People(h.record.Seats)):
		return errOthers
	}
	for _, m := range h.redo[last] {
		h.force(m)
	}
	h.redo = h.redo[:last]
	h.advance()
	return nil
}
