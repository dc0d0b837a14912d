// Package ruleset knows what the name of a game, of a preset or of a family's own
// rules stands for, and turns a set-up into the terms of a match.
package ruleset

import (
	"fmt"
	"slices"
	"strings"

	"dominoes/internal/player"
	"dominoes/internal/record"
	"dominoes/internal/store"
	"dominoes/internal/text"
	"dominoes/internal/words"
	"dominoes/rules"
)

// Named is a way to play that has a name: a game, a preset, or a set-up that
// someone has saved.
type Named struct {
	Game  *rules.Game
	Setup store.Setup // empty for a game, and just its Preset for a preset
	Ours  string      // the name that the set-up was saved under, if it was
}

// Of names a game, or with a preset that.
func Of(game *rules.Game, preset *rules.Preset) Named {
	return Named{Game: game, Setup: store.Setup{}.From(preset)}
}

// Games returns the games, in the order of a menu.
func Games() (games []Named) {
	for _, game := range rules.Games() {
		games = append(games, Of(game, nil))
	}
	return games
}

// Presets returns the presets whose names stand for a game.
func Presets() (presets []Named) {
	for _, preset := range rules.Presets() {
		presets = append(presets, Of(preset.Game(), preset))
	}
	return presets
}

// All returns the games, the presets, and the set-ups saved in some settings.
func All(s store.Settings) []Named { return slices.Concat(Games(), Presets(), Ours(s)) }

// Find returns the one of [All] with a name, however it is spaced, hyphenated or
// capitalised. Its error suggests a near miss, or else lists the names.
func Find(name string, s store.Settings) (Named, error) {
	var names []string
	for _, n := range All(s) {
		if n.Is(name) {
			return n, nil
		}
		names = append(names, n.Name())
	}
	return Named{}, record.NoSuchGame(name, names)
}

// Is reports whether a name, as someone typed it, is this one.
func (n Named) Is(name string) bool { return text.Letters(name) == text.Letters(n.String()) }

// String returns the name as people write it, like "All Fives".
func (n Named) String() string {
	switch {
	case n.Ours != "":
		return n.Ours
	case n.Setup.Preset != nil:
		return n.Setup.Preset.String()
	default:
		return n.Game.String()
	}
}

// Name returns the name as one word that any shell takes, like "all-fives".
func (n Named) Name() string {
	var parts []string
	for word := range strings.FieldsSeq(strings.ReplaceAll(n.String(), "-", " ")) {
		if word = text.Letters(word); word != "" {
			parts = append(parts, word)
		}
	}
	return strings.Join(parts, "-")
}

// Pitch says in one line what it is like.
func (n Named) Pitch() string {
	switch {
	case n.Ours != "":
		o, err := Terms(n.Game, n.Seated())
		if err != nil {
			return n.Game.String() + "."
		}
		return fmt.Sprintf("%s for %d, %s.", words.Title(o), o.Players(), words.Goal(o))
	case n.Setup.Preset != nil:
		return n.Setup.Preset.Pitch()
	default:
		return n.Game.Pitch()
	}
}

// Seated returns a copy of the set-up that has seats: its own, or else one person
// and as many medium bots as its rules call for, with no names yet.
func (n Named) Seated() store.Setup {
	setup := n.Setup.Clone()
	if len(setup.Seats) == 0 {
		setup.Seats = player.UsualSeats(setup.Players(n.Game))
	}
	return setup
}

// Includes reports whether a saved match was played this way, at any length. A
// game includes all its matches.
func (n Named) Includes(match store.Summary) bool {
	if match.Game() != n.Game {
		return false
	}
	if n.Ours == "" && n.Setup.Preset == nil {
		return true
	}
	played := match.Options()
	return played != nil && words.PlaysBy(played, n.Setup.Settings(n.Game, played.Players()))
}
