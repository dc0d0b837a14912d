package sitting

import (
	"errors"
	"strconv"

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

// EndAfterRound makes the current round the match's last. The record keeps this
// as its limit on rounds, which does not change any deal.
func (s *Sitting) EndAfterRound() error {
	old, round := s.record.Match, s.record.Match.Table().Round()
	limit := rules.Setting{Name: rules.OptionRounds, Value: strconv.Itoa(round)}
	options, err := rules.NewOptions(s.Options().Game(), s.Options().Players(), append(s.Options().Changed(), limit)...)
	if err != nil {
		return errors.New("a match of so many rounds cannot be cut short")
	}
	match, err := rules.NewMatchFrom(options, old.StartingScores())
	if err != nil {
		return err
	}
	for _, log := range old.Log() {
		if _, err := match.Start(log.Deal); err != nil {
			return err
		}
		for _, m := range log.Moves {
			if _, err := match.Play(m); err != nil {
				return err
			}
		}
	}
	s.record.SetMatch(match)
	s.settle()
	return nil
}
