package sitting

import (
	"errors"
	"slices"

	"dominoes/internal/record"
	"dominoes/rules"
)

// The reasons that help is refused, in a player's words.
var (
	errHelpOff  = errors.New("tips and undo are off here: the table's menu can turn them on")
	errNoUndo   = errors.New("there is no move to take back in this round")
	errPassedOn = errors.New("the keyboard has been passed, so that move stands")
	errRevealed = errors.New("a hidden tile has been seen since, so that move stands")
	errNoRedo   = errors.New("there is nothing to redo")
)

// TableHelps reports whether hints, the tracker and undo are on for the table.
// In a game of memory they are off unless asked for.
func TableHelps(game *rules.Game, help record.Help) bool {
	return help == record.HelpOn || help == record.HelpDefault && game.Shape() != rules.ShapeGrid
}

// Help returns why the person at the keyboard may not have help, or nil.
func (s *Sitting) Help() error {
	if !TableHelps(s.Options().Game(), s.record.Help) || s.holder != rules.NoSeat && s.Seat(s.holder).NoHelp {
		return errHelpOff
	}
	return nil
}

// NoteHint marks the match as one in which a hint was given.
func (s *Sitting) NoteHint() {
	s.record.Use(record.Hints)
	_ = s.Save() // SaveError tells the front end.
}

// CanUndo reports whether [Sitting.Undo] would take a move back.
func (s *Sitting) CanUndo() bool {
	_, err := s.undoPoint()
	return err == nil
}

// undoPoint returns how many moves of this round an undo would leave.
func (s *Sitting) undoPoint() (int, error) {
	if err := s.Help(); err != nil {
		return 0, err
	}
	point, moves, revealed := -1, 0, false
	for _, event := range s.record.Match.View(rules.NoSeat).History() {
		mover, isMove := Mover(event)
		switch event.(type) {
		case rules.Laid, rules.ChainEnded, rules.TurnedUp:
			if s.isPerson(mover) {
				point, revealed = moves, false
			} else {
				revealed = true
			}
		}
		switch event.(type) {
		case rules.Drew, rules.Passed, rules.TurnedUp, rules.RoundEnded:
			revealed = true
		}
		if isMove {
			moves++
		}
	}
	switch alone := len(s.People()) == 1; {
	case point < 0:
		return 0, errNoUndo
	case !alone && point < s.undoFloor:
		return 0, errPassedOn
	case !alone && revealed:
		return 0, errRevealed
	default:
		return point, nil
	}
}

// Undo goes back to before the last move that a person chose. Against bots that
// works as far as the start of the round. Between people it works only while
// nothing hidden has come to light and the keyboard has not been passed.
func (s *Sitting) Undo() error {
	point, err := s.undoPoint()
	if err != nil {
		return err
	}
	s.redo = append(s.redo, slices.Clone(s.moves()[point:]))
	s.record.SetMatch(s.record.Match.Rewind(s.record.Match.Table().Round(), point))
	s.record.Use(record.Undo)
	s.turned = nil
	s.settle()
	return nil
}

// CanRedo reports whether [Sitting.Redo] has moves to make again.
func (s *Sitting) CanRedo() bool { return len(s.redo) > 0 }

// Redo makes again the moves that the last undo took back.
func (s *Sitting) Redo() error {
	if !s.CanRedo() {
		return errNoRedo
	}
	last := len(s.redo) - 1
	for _, m := range s.redo[last] {
		s.turned = nil
		s.force(m)
	}
	s.redo = s.redo[:last]
	s.settle()
	return nil
}
