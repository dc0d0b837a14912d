// Package player says who sits in a seat: a person or a level of bot, and under
// what name.
package player

import (
	"fmt"
	"slices"
	"strings"
)

// A Level is a way of playing.
type Level uint8

// The levels. People choose among the first three; the baselines exist for
// measuring, and never change.
const (
	None Level = iota // no bot: a person has the seat
	Easy
	Medium
	Expert
	Random
	Greedy
	Sampler
)

var levelNames = []string{
	Easy: "easy", Medium: "medium", Expert: "expert",
	Random: "random", Greedy: "greedy", Sampler: "sampler",
}

// Offered returns the levels that people choose from, weakest first.
func Offered() []Level { return []Level{Easy, Medium, Expert} }

// Levels returns every level: those [Offered], then the baselines.
func Levels() []Level { return append(Offered(), Random, Greedy, Sampler) }

// ParseLevel returns the level with a name, in any letter case.
func ParseLevel(name string) (Level, error) {
	if i := slices.Index(levelNames, strings.ToLower(name)); i > 0 {
		return Level(i), nil
	}
	return None, fmt.Errorf("there is no bot level %.40q: choose from %s", name, strings.Join(levelNames[Easy:], ", "))
}

// String returns the level's name in commands and records, or "" for [None].
func (l Level) String() string { return levelNames[l] }

// MarshalBinary gives a level's name, so that what is stored outlasts a change to the
// order of the levels.
func (l Level) MarshalBinary() ([]byte, error) { return []byte(Kind(l)), nil }

// UnmarshalBinary reads what [Level.MarshalBinary] writes.
func (l *Level) UnmarshalBinary(name []byte) (err error) {
	*l, err = ParseKind(string(name))
	return err
}
