package store

import (
	"cmp"
	"slices"
	"strings"

	"dominoes/internal/player"
	"dominoes/internal/record"
	"dominoes/rules"
)

// Settings are a user's preferences.
type Settings struct {
	Theme  string
	Pace   Pace
	Names  []string         // of the people who play here
	Setups map[string]Setup // the last of each game, by [rules.Game.Name]
}

const freshSettings = `# Settings for dominoes. Edit them freely: comments are kept.
# pace is "slow", "normal", "fast" or "instant".
`

// LoadSettings reads the settings, in which the theme is one of themes, and by
// default the first. With an error, which names the line, it still returns usable
// settings: what could be read, and the defaults for the rest.
func (s *Store) LoadSettings(themes []string) (Settings, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.themes = themes
	d, _, err := loadDocument(s.SettingsPath(), "")
	settings, misread := decodeSettings(cmp.Or(d, new(document)), themes)
	s.settings = settings.encode()
	return settings, cmp.Or(err, misread)
}

// SaveSettings writes what has changed since the settings were last loaded or
// saved. The rest of the file stays as it is, with its comments and whatever another
// program has changed meanwhile. A damaged file is left alone, and its error returned.
func (s *Store) SaveSettings(settings Settings) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	wanted := settings.encode()
	err := editDocument(s.SettingsPath(), freshSettings, func(d *document) ([]pair, error) {
		found, err := decodeSettings(d, s.themes)
		return without(changed(wanted, s.settings), found.encode()), err
	})
	if err == nil {
		s.settings = wanted
	}
	return err
}

func without(pairs, others []pair) []pair {
	return slices.DeleteFunc(slices.Clone(pairs), func(p pair) bool { return slices.Contains(others, p) })
}

// changed returns the values that are not as they were. A set-up changes as a whole,
// because half of one and half of another may not go together.
func changed(now, was []pair) []pair {
	unit := func(p pair) key {
		table, _ := p.key.split()
		return cmp.Or(table, p.key)
	}
	differing := without(now, was)
	return slices.DeleteFunc(slices.Clone(now), func(p pair) bool {
		return !slices.ContainsFunc(differing, func(d pair) bool { return unit(d) == unit(p) })
	})
}

// encode lists every value. A game with no set-up has the values of an empty one,
// so that only what differs from the defaults is ever written.
func (s Settings) encode() []pair {
	var pairs []pair
	if s.Theme != "" {
		pairs = append(pairs, pair{"theme", quoted(s.Theme)})
	}
	pairs = append(pairs, pair{"pace", quoted(s.Pace.String())}, pair{"names", listed(s.Names, quoted)})
	for _, game := range rules.Games() {
		pairs = append(pairs, s.Setups[game.Name()].encode(setupsKey.child(game.Name()))...)
	}
	return pairs
}

// decodeSettings reads all that it can, and returns the first error. It passes
// over keys and games that it does not know, which a later version may.
func decodeSettings(d *document, themes []string) (s Settings, first error) {
	if len(themes) > 0 {
		s.Theme = themes[0]
	}
	setups := map[*rules.Game][]field{}
	for _, f := range d.fields {
		table, _ := f.key.split()
		if parent, name := table.split(); parent == setupsKey {
			game, _ := record.FindGame(name)
			setups[game] = append(setups[game], f)
		} else if err := s.decode(f, themes); err != nil && first == nil {
			first = d.errorAt(f, err)
		}
	}
	s.Setups = map[string]Setup{}
	for _, game := range rules.Games() {
		if setup, err := decodeSetup(d, game, setups[game]); err != nil {
			first = cmp.Or(first, err)
		} else if setups[game] != nil {
			s.Setups[game.Name()] = setup
		}
	}
	return s, first
}

func (s *Settings) decode(f field, themes []string) (err error) {
	switch f.key {
	case "theme":
		if len(themes) > 0 {
			return choose(&s.Theme, f, themes)
		}
		s.Theme = strings.Join(f.words, " ")
	case "pace":
		return choose(&s.Pace, f, Paces())
	case "names":
		s.Names, err = parseEach(f.words, player.CheckName)
	}
	return err
}

func parseEach[T any](words []string, parse func(string) (T, error)) ([]T, error) {
	var values []T
	for _, word := range words {
		value, err := parse(word)
		if err != nil {
			return nil, err
		}
		values = append(values, value)
	}
	return values, nil
}
