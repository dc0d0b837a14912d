package player

import (
	"fmt"
	"strings"

	"dominoes/rules"
)

// A Seat is a player, and how they like to sit.
type Seat struct {
	Name   string
	Level  Level        // [None] for a person
	Open   bool         // plays with the hand face up
	NoHelp bool         // gets no hints, tracker or undo
	Order  []rules.Tile // the hand as it was last arranged in this round
}

// IsPerson reports whether the seat is not a bot's.
func (s Seat) IsPerson() bool { return s.Level == None }

// People returns which of some seats are not bots'.
func People(seats []Seat) []rules.Seat {
	var people []rules.Seat
	for i, seat := range seats {
		if seat.IsPerson() {
			people = append(people, rules.Seat(i))
		}
	}
	return people
}

// Names returns each seat's name.
func Names(seats []Seat) []string {
	names := make([]string, len(seats))
	for i, seat := range seats {
		names[i] = seat.Name
	}
	return names
}

// Marked returns the numbers of the seats that play open, and of those with no help.
func Marked(seats []Seat) (open, noHelp []int) {
	for i, seat := range seats {
		if seat.Open {
			open = append(open, i+1)
		}
		if seat.NoHelp {
			noHelp = append(noHelp, i+1)
		}
	}
	return open, noHelp
}

// Kind returns the word for who has a seat: "human", a bot's level, or "engine:"
// and a name.
func Kind(level Level) string {
	if level == None {
		return "human"
	}
	return string(level)
}

// ParseKind reads the word that [Kind] writes.
func ParseKind(word string) (Level, error) {
	if name, ok := strings.CutPrefix(word, enginePrefix); ok {
		return EngineLevel(name)
	}
	var kinds []string
	for _, level := range append([]Level{None}, Levels()...) {
		if word == Kind(level) {
			return level, nil
		}
		kinds = append(kinds, Kind(level))
	}
	return None, fmt.Errorf("%.20q is no kind of player: write one of %s", word, strings.Join(kinds, ", "))
}
