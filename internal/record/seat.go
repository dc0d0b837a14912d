package record

import (
	"fmt"
	"strings"

	"dominoes/internal/bot"
	"dominoes/rules"
)

// A Seat is a player, and how they like to sit.
type Seat struct {
	Name   string
	Level  bot.Level    // [bot.None] for a person
	Open   bool         // plays with the hand face up
	NoHelp bool         // gets no hints, tracker or undo
	Order  []rules.Tile // the hand as it was last arranged in this round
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

// ParseSeat reads a kind of player and a name, like "human Ada".
func ParseSeat(s string) (Seat, error) {
	kind, name := cutWord(s)
	level, err := parseKind(kind)
	if err != nil {
		return Seat{}, fmt.Errorf("%w, and then the name", err)
	}
	name, err = CheckName(name)
	return Seat{Name: name, Level: level}, err
}

// Kind returns the word for who has a seat: "human", or a bot's level.
func Kind(level bot.Level) string {
	if level == bot.None {
		return "human"
	}
	return level.String()
}

func parseKind(word string) (bot.Level, error) {
	var kinds []string
	for _, level := range append([]bot.Level{bot.None}, bot.Levels()...) {
		if word == Kind(level) {
			return level, nil
		}
		kinds = append(kinds, Kind(level))
	}
	return bot.None, fmt.Errorf("%.20q is no kind of player: write one of %s", word, strings.Join(kinds, ", "))
}
