package player

import (
	"fmt"
	"strings"
)

// ParseSeats reads a list like "Ada,Grace,bot,bot:expert". Bots have no names yet.
func ParseSeats(list string, engines ...Level) ([]Seat, error) {
	seats, bad, err := parseList(list, engines, SetName)
	if err != nil {
		return nil, fmt.Errorf("seat %d: %w", bad+1, err)
	}
	return seats, nil
}

// ParseLevels reads a list of bots alone, in which a level needs no "bot:" before it.
func ParseLevels(list string, engines ...Level) ([]Level, error) {
	seats, _, err := parseList(strings.ToLower(list), engines, func(seats []Seat, seat int, level string) (err error) {
		seats[seat].Level, err = ParseLevel(strings.TrimSpace(level), engines...)
		return err
	})
	var levels []Level
	for _, seat := range seats {
		levels = append(levels, seat.Level)
	}
	return levels, err
}

// parseList reads the entries "bot" and "bot:LEVEL", and has other read the rest. With
// an error it says which entry is bad.
func parseList(list string, engines []Level, other func(seats []Seat, seat int, entry string) error) (seats []Seat, bad int, err error) {
	entries := strings.Split(list, ",")
	seats = make([]Seat, len(entries))
	for i, entry := range entries {
		switch kind, level, named := strings.Cut(entry, ":"); {
		case !strings.EqualFold(strings.TrimSpace(kind), "bot"):
			err = other(seats, i, entry)
		case named:
			seats[i].Level, err = ParseLevel(strings.TrimSpace(level), engines...)
		default:
			seats[i].Level = Medium
		}
		if err != nil {
			return nil, i, err
		}
	}
	return seats, 0, nil
}
