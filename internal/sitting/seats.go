package sitting

import (
	"dominoes/internal/player"
	"dominoes/internal/record"
	"dominoes/rules"
)

// Rename changes the name of a seat.
func (s *Sitting) Rename(seat rules.Seat, name string) error {
	if err := player.SetName(s.record.Seats, int(seat), name); err != nil {
		return err
	}
	s.settle()
	return nil
}

// Reseat gives a seat to a bot, or with [player.None] to a person, and says whether
// its hand is played face up and whether it does without help.
func (s *Sitting) Reseat(seat rules.Seat, level player.Level, open, noHelp bool) {
	if level != s.Seat(seat).Level {
		s.record.Reseat(seat, level)
		s.eyes, s.redo = rules.NoSeat, nil
	}
	s.record.Seats[seat].Open, s.record.Seats[seat].NoHelp = open, noHelp
	s.settle()
}

// SetHelp turns hints, the tracker and undo on or off for the table.
func (s *Sitting) SetHelp(help record.Help) {
	s.record.Help = help
	s.settle()
}

// EndAfterRound makes the current round the match's last.
func (s *Sitting) EndAfterRound() error {
	err := s.record.EndAfterRound()
	s.settle()
	return err
}
