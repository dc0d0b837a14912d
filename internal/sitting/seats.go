package sitting

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"dominoes/internal/bot"
	"dominoes/internal/record"
	"dominoes/rules"
)

var botNames = []string{"Noor", "Otto", "Pia", "Ravi", "Suki", "Theo", "Uma", "Vito", "Wren", "Xena", "Yuri", "Zara"}

// NameSeats gives a name of its own to each seat that has none. People take
// those of known in order, and then "Player 1" and so on.
func NameSeats(seats []record.Seat, known []string) {
	for i := range seats {
		if seats[i].Name != "" {
			continue
		}
		names := slices.Clone(botNames)
		if seats[i].Level == bot.None {
			names = slices.Clone(known)
		}
		for n := range seats {
			names = append(names, stockName+strconv.Itoa((i+n)%len(seats)+1))
		}
		seats[i].Name = names[slices.IndexFunc(names, func(name string) bool { return !nameTaken(seats, name) })]
	}
}

// stockName and a number name a person who has not said who they are.
const stockName = "Player "

// IsStockName reports whether a name is one like "Player 1".
func IsStockName(name string) bool {
	number, stock := strings.CutPrefix(name, stockName)
	_, err := strconv.Atoi(number)
	return stock && err == nil
}

func nameTaken(seats []record.Seat, name string) bool {
	return slices.ContainsFunc(seats, func(seat record.Seat) bool { return strings.EqualFold(seat.Name, name) })
}

// UsualSeats returns the table that a game gets when nobody says otherwise: one
// person, and medium bots. The seats have no names yet.
func UsualSeats(game *rules.Game) []record.Seat {
	seats := make([]record.Seat, game.UsualPlayers())
	for i := 1; i < len(seats); i++ {
		seats[i].Level = bot.Medium
	}
	return seats
}

// SetName names one of some seats, unless the name is bad or another's.
func SetName(seats []record.Seat, seat int, name string) error {
	name, err := record.CheckName(name)
	if err != nil {
		return err
	}
	if nameTaken(seats[:seat], name) || nameTaken(seats[seat+1:], name) {
		return fmt.Errorf("there is already a player called %s", name)
	}
	seats[seat].Name = name
	return nil
}

// Rename changes the name of a seat.
func (s *Sitting) Rename(seat rules.Seat, name string) error {
	if err := SetName(s.record.Seats, int(seat), name); err != nil {
		return err
	}
	s.settle()
	return nil
}

// Reseat gives a seat to a bot, or with [bot.None] to a person, and says whether
// its hand is played face up and whether it does without help.
func (s *Sitting) Reseat(seat rules.Seat, level bot.Level, open, noHelp bool) {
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
