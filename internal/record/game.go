package record

import (
	"fmt"
	"strings"

	"github.com/agnivade/levenshtein"

	"dominoes/internal/text"
	"dominoes/rules"
)

// FindRules returns the game or the preset with a name, however it is spaced, hyphenated
// or capitalised: a preset with its game, or a game with a nil preset. Its error suggests
// a near miss, or else lists the names.
func FindRules(name string) (*rules.Game, *rules.Preset, error) {
	var names []string
	for _, game := range rules.Games() {
		if text.Letters(game.Name()) == text.Letters(name) {
			return game, nil, nil
		}
		names = append(names, game.Name())
	}
	for _, preset := range rules.Presets() {
		if text.Letters(preset.Name()) == text.Letters(name) {
			return preset.Game(), preset, nil
		}
		names = append(names, preset.Name())
	}
	return nil, nil, NoSuchGame(name, names)
}

// NoSuchGame refuses a name that is none of some names. It suggests a near miss, or
// else lists them.
func NoSuchGame(name string, names []string) error {
	if near, ok := nearest(name, names); ok {
		return fmt.Errorf("there is no game %.40q: did you mean %s?", name, near)
	}
	return fmt.Errorf("there is no game %.40q: choose from %s", name, strings.Join(names, ", "))
}

// nearest returns the name that word is a misspelling or a part of, if any.
func nearest(word string, names []string) (best string, ok bool) {
	const longest, shortestPart = 40, 3
	word = strings.ReplaceAll(text.Letters(word), "5", "five")
	if len(word) > longest {
		return "", false
	}
	fewest := longest
	for _, name := range names {
		key := text.Letters(name)
		edits := levenshtein.ComputeDistance(word, key)
		part := min(len(word), len(key)) >= shortestPart && (strings.Contains(key, word) || strings.Contains(word, key))
		if (part || edits <= max(2, len(key)/3) && edits < len(word)-1) && edits < fewest {
			best, fewest = name, edits
		}
	}
	return best, best != ""
}
