package sitting

import (
	"slices"

	"dominoes/internal/player"
	"dominoes/internal/record"
	"dominoes/rules"
)

// Lineup returns who sits where. Once the match is over that is history, and the
// lineup is of the rematch.
func (s *Sitting) Lineup() []player.Seat {
	if s.record.Match.Status() != rules.MatchOver {
		return s.record.Seats
	}
	if s.next == nil {
		s.next = slices.Clone(s.record.Seats)
	}
	return s.next
}

// Rename changes the name of a seat in the [Sitting.Lineup].
func (s *Sitting) Rename(seat rules.Seat, name string) error {
	if err := player.SetName(s.Lineup(), int(seat), name); err != nil {
		return err
	}
	s.settle()
	return nil
}

// Exposes reports whether [Sitting.Reseat] would show hidden tiles, or have a seat
// play on with tiles that have been shown.
func (s *Sitting) Exposes(seat rules.Seat, level player.Level, open bool) bool {
	was, people := s.Seat(seat), len(s.People())
	switch {
	case s.record.Match.Status() != rules.Playing || s.Options().HandSize() == 0:
		return false
	case was.Level == player.None && level == player.None:
		return was.Open != open && people > 1
	case was.Level == player.None:
		return was.Open || people == 1 // A table of bots alone plays face up.
	case level == player.None:
		return open || people == 0 || s.record.LevelAt(seat, 0, 0) != player.None
	default:
		return false
	}
}

// Reseat gives a seat of the [Sitting.Lineup] to a bot, or with [player.None] to a
// person, and says whether its hand is played face up and whether it does without
// help.
func (s *Sitting) Reseat(seat rules.Seat, level player.Level, open, noHelp bool) {
	if s.Exposes(seat, level, open) {
		s.record.Use(record.Peek)
	}
	if level != s.Seat(seat).Level && s.record.Match.Status() != rules.MatchOver {
		s.changed = s.changed || len(s.People()) > 1
		s.record.Reseat(seat, level)
		s.eyes, s.redo = rules.NoSeat, nil
	}
	now := &s.Lineup()[seat]
	now.Level, now.Open, now.NoHelp = level, open, noHelp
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
