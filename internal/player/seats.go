package player

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"dominoes/internal/text"
)

var botNames = []string{"Noor", "Otto", "Pia", "Ravi", "Suki", "Theo", "Uma", "Vito", "Wren", "Xena", "Yuri", "Zara"}

// NameSeats gives a name of its own to each seat that has none. People take
// those of known in order, and then "Player 1" and so on.
func NameSeats(seats []Seat, known []string) {
	for i := range seats {
		if seats[i].Name != "" {
			continue
		}
		names := slices.Clone(botNames)
		if seats[i].Level == None {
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

// IsPlaceholder reports whether a name is one that the program gives to a person or a bot.
func IsPlaceholder(name string) bool { return IsStockName(name) || slices.Contains(botNames, name) }

func nameTaken(seats []Seat, name string) bool {
	return slices.ContainsFunc(seats, func(seat Seat) bool { return text.Fold(seat.Name) == text.Fold(name) })
}

// UsualSeats returns a table of some size for when nobody says otherwise: one
// person, and medium bots. The seats have no names yet.
func UsualSeats(players int) []Seat {
	seats := make([]Seat, players)
	for i := 1; i < len(seats); i++ {
		seats[i].Level = Medium
	}
	return seats
}

// SetName names one of some seats, unless the name is bad or another's.
func SetName(seats []Seat, seat int, name string) error {
	name, err := CheckNewName(name)
	if err != nil {
		return err
	}
	if nameTaken(seats[:seat], name) || nameTaken(seats[seat+1:], name) {
		return fmt.Errorf("there is already a player called %s", name)
	}
	seats[seat].Name = name
	return nil
}
