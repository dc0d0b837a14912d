package ruleset

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"

	"dominoes/internal/player"
	"dominoes/internal/store"
	"dominoes/internal/text"
	"dominoes/rules"
)

// reserved are the words that mean something else where a game may be named.
var reserved = []string{"common", "standard", "basics", "continue", "c", "learn", "puzzles", "mistakes", "quit", "q", "exit"}

// Ours returns the set-ups that have been saved under a name, by name. It passes
// over those of a game that only another version has.
func Ours(s store.Settings) (ours []Named) {
	for _, key := range slices.Sorted(maps.Keys(s.Ours)) {
		saved := s.Ours[key]
		if game, ok := rules.GameNamed(saved.Game); ok {
			ours = append(ours, Named{Game: game, Setup: saved.Setup, Ours: saved.Name})
		}
	}
	return ours
}

// Keep puts a set-up into the settings under a name, in place of what it was saved
// as before, and returns it so named. It refuses a name that stands for anything
// else, and a set-up that cannot be dealt.
func Keep(s *store.Settings, n Named, name string) (Named, error) {
	name, err := player.CheckNewName(name)
	if err != nil {
		return n, err
	}
	switch taken, err := Find(name, *s); {
	case !strings.ContainsFunc(name, unicode.IsLetter):
		return n, errors.New("the name needs a letter in it")
	case slices.Contains(reserved, text.Letters(name)):
		return n, fmt.Errorf("%q means something else where a game is named: choose another name", name)
	case err == nil && taken.Ours == "":
		return n, fmt.Errorf("%s is the name of a game already: choose another, like \"Our %s\"", taken, taken)
	case err == nil && taken.Ours != n.Ours:
		return n, fmt.Errorf("there are rules called %s already: choose another name", taken)
	}
	o, err := Terms(n.Game, n.Setup)
	if err == nil {
		_, err = Scores(o, n.Setup)
	}
	if err != nil {
		return n, err
	}
	Forget(s, n)
	if s.Ours == nil {
		s.Ours = map[string]store.NamedSetup{}
	}
	n.Ours, n.Setup = name, n.Setup.Clone()
	s.Ours[text.Letters(name)] = store.NamedSetup{Name: name, Game: n.Game.Name(), Setup: n.Setup}
	return n, nil
}

// Forget takes a saved set-up out of the settings.
func Forget(s *store.Settings, n Named) {
	maps.DeleteFunc(s.Ours, func(_ string, saved store.NamedSetup) bool { return saved.Name == n.Ours })
}
