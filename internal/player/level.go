// Package player says who sits in a seat: a person, a level of bot or an outside
// engine, and under what name.
package player

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// A Level is a way of playing: one of those below, or an engine's.
type Level string

// The built-in levels. People choose among those [Offered]; the baselines exist for
// measuring, and never change.
const (
	None    Level = "" // no bot: a person has the seat
	Easy    Level = "easy"
	Medium  Level = "medium"
	Expert  Level = "expert"
	Master  Level = "master"
	Random  Level = "random"
	Greedy  Level = "greedy"
	Sampler Level = "sampler"
)

// Offered returns the levels that people choose from, weakest first.
func Offered() []Level { return []Level{Easy, Medium, Expert, Master} }

// Levels returns every built-in level: those [Offered], then the baselines.
func Levels() []Level { return append(Offered(), Random, Greedy, Sampler) }

// ParseLevel returns the level with a name, in any letter case: a built-in one, or that
// of one of some engines.
func ParseLevel(name string, engines ...Level) (Level, error) {
	var names []string
	for _, level := range append(Levels(), engines...) {
		if level.String() == strings.ToLower(name) {
			return level, nil
		}
		names = append(names, level.String())
	}
	return None, fmt.Errorf("there is no bot level %.40q: choose from %s", name, strings.Join(names, ", "))
}

// String returns the level's name in commands, or "" for [None].
func (l Level) String() string { return strings.TrimPrefix(string(l), enginePrefix) }

// Compare puts a person first, then the [Levels] in their order, and engines by name.
func (l Level) Compare(other Level) int {
	rank := func(l Level) int {
		if l.IsEngine() {
			return len(Levels())
		}
		return slices.Index(Levels(), l)
	}
	return cmp.Or(cmp.Compare(rank(l), rank(other)), cmp.Compare(l, other))
}
