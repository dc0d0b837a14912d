package store

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"dominoes/internal/player"
	"dominoes/internal/record"
	"dominoes/internal/store/disk"
	"dominoes/internal/store/document"
	"dominoes/internal/text"
	"dominoes/rules"
)

// Settings are a user's preferences: what they wrote in the settings file, which is
// only ever read, and what they chose in the program, which is remembered beside it.
//
// A field with a JSON name is remembered, and needs nothing else. For people to
// write it too it needs a case in [Settings.decode].
type Settings struct {
	Theme  string                `json:"theme,omitempty"`
	Tiles  Faces                 `json:"tiles"`
	Pace   Pace                  `json:"pace"`
	Motion Motion                `json:"motion"`
	Coach  Coach                 `json:"coach"`
	Names  []string              `json:"names,omitempty"` // of the people who play here
	Setups map[string]Setup      `json:"setups"`          // the last of each game and preset, by [Setup.Key]
	Ours   map[string]NamedSetup `json:"ours,omitempty"`  // by the letters of their names

	Bell     bool `json:"bell"`      // rings when someone's turn comes
	AutoDraw bool `json:"auto-draw"` // forced draws are made without a hand-over

	People  map[string]Person `json:"people,omitempty"`  // by their folded names
	Parties [][]string        `json:"parties,omitempty"` // the names of who played together, the latest first
	Learner string            `json:"learner,omitempty"` // who was last in the walkthrough
}

// A Person is how someone likes to sit at a table.
type Person struct {
	Colour string `json:"colour,omitempty"`
	Open   bool   `json:"open,omitempty"`
	NoHelp bool   `json:"no-help,omitempty"`
}

func rememberedPath(s *Store) string { return inside(s.configDir, "remembered.json") }

// LoadSettings reads the settings, in which the theme is one of themes, and by
// default the first. With an error, which names the line, it still returns usable
// settings: what could be read, and the defaults for the rest.
func (s *Store) LoadSettings(themes []string) (Settings, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.themes = themes
	written, said, fileErr := s.readSettingsFile()
	chosen, err := loadRemembered(rememberedPath(s))
	if fileErr == nil && chosen.dropOverruled(said) {
		// For good, or undoing the edit would bring the choice back. If that cannot be
		// written, it is tried again next time.
		_ = s.remember(nil)
	}
	settings, unusable := s.combine(written, chosen)
	s.loaded = valuesOf(settings)
	return settings, cmp.Or(fileErr, err, unusable)
}

// SaveSettings remembers what has changed since the settings were last loaded or
// saved, and keeps whatever else another program has changed meanwhile. While either
// file is damaged nothing is written, and its error is returned.
func (s *Store) SaveSettings(settings Settings) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.loaded == nil {
		s.loaded = valuesOf(Settings{})
	}
	was, _ := s.loaded.settings() // They came from settings.
	err := s.remember(func(stored Settings) values {
		mine := settings
		if !slices.Equal(mine.Names, was.Names) {
			mine.Names = mergeNames(was.Names, mine.Names, stored.Names)
		}
		return valuesOf(mine)
	})
	if err == nil {
		s.loaded = valuesOf(settings)
	}
	return err
}

// mergeNames returns my list, with what others have added to the original and
// without what they have taken out.
func mergeNames(original, mine, theirs []string) []string {
	in := func(names []string) map[string]bool {
		set := map[string]bool{}
		for _, name := range names {
			set[name] = true
		}
		return set
	}
	inOriginal, inMine, inTheirs := in(original), in(mine), in(theirs)
	return slices.Concat(
		slices.DeleteFunc(slices.Clone(mine), func(name string) bool { return inOriginal[name] && !inTheirs[name] }),
		slices.DeleteFunc(slices.Clone(theirs), func(name string) bool { return inOriginal[name] || inMine[name] }),
	)
}

// remember brings the file of choices up to date. wanted, unless it is nil, sees the
// settings as they are stored, and returns what those that were loaded have become.
func (s *Store) remember(wanted func(stored Settings) values) error {
	return disk.Update(rememberedPath(s), func() ([]byte, error) {
		written, said, fileErr := s.readSettingsFile()
		chosen, err := loadRemembered(rememberedPath(s))
		chosen.dropOverruled(said)
		stored, unusable := s.combine(written, chosen)
		if err := cmp.Or(fileErr, err, unusable); err != nil {
			return nil, err
		}
		if wanted != nil {
			chosen.choose(wanted(stored), s.loaded, said)
		}
		if _, err := s.withChoices(written, chosen); err != nil {
			return nil, disk.Cannot("write", rememberedPath(s), fmt.Errorf("it would not read back: %w", err))
		}
		data, err := json.MarshalIndent(chosen, "", "  ")
		return append(data, '\n'), err
	})
}

func (s *Store) readSettingsFile() (Settings, statements, error) {
	d, err := document.Load(s.SettingsPath())
	settings, misread := decodeSettings(d, s.themes)
	return settings, statementsIn(d), cmp.Or(err, misread)
}

// combine returns what was written with what was chosen, or with an error the first
// alone.
func (s *Store) combine(written Settings, chosen remembered) (Settings, error) {
	settings, err := s.withChoices(written, chosen)
	if err != nil {
		return written, forget(rememberedPath(s), err)
	}
	return settings, nil
}

// withChoices holds choices to the rules that the settings file is held to. A theme
// that only another version has gives way to the file's.
func (s *Store) withChoices(written Settings, chosen remembered) (Settings, error) {
	settings, err := chosen.over(written)
	if len(s.themes) > 0 && !slices.Contains(s.themes, settings.Theme) {
		settings.Theme = written.Theme
	}
	if err == nil {
		settings.Names, err = parseEach(settings.Names, player.CheckName)
	}
	for _, key := range setupKeys() {
		game, _, _ := record.FindRules(key)
		err = cmp.Or(err, settings.Setups[key].check(game))
	}
	for _, key := range slices.Sorted(maps.Keys(settings.Ours)) {
		err = cmp.Or(err, settings.Ours[key].check())
	}
	return settings, err
}

// setupKeys returns the names that [Settings.Setups] may have.
func setupKeys() (keys []string) {
	for _, game := range rules.Games() {
		keys = append(keys, game.Name())
	}
	for _, preset := range rules.Presets() {
		keys = append(keys, preset.Name())
	}
	return keys
}

// decodeSettings reads all that it can, and returns the first error. It passes
// over keys and games that it does not know, which a later version may.
func decodeSettings(d *document.Document, themes []string) (s Settings, first error) {
	if len(themes) > 0 {
		s.Theme = themes[0]
	}
	setups := map[string][]document.Field{}
	for _, f := range d.Fields {
		table, _ := f.Key.Split()
		if parent, name := table.Split(); parent == setupsKey {
			setups[text.Letters(name)] = append(setups[text.Letters(name)], f)
		} else if err := s.decode(f, themes); err != nil && first == nil {
			first = d.ErrorAt(f, err)
		}
	}
	s.Setups = map[string]Setup{}
	for _, key := range setupKeys() {
		game, preset, _ := record.FindRules(key)
		fields := setups[text.Letters(key)]
		if setup, err := decodeSetup(d, game, preset, fields); err != nil {
			first = cmp.Or(first, err)
		} else if fields != nil {
			s.Setups[key] = setup
		}
	}
	return s, first
}

func (s *Settings) decode(f document.Field, themes []string) (err error) {
	switch f.Key {
	case "theme":
		if len(themes) > 0 {
			return choose(&s.Theme, f, themes)
		}
		s.Theme = strings.Join(f.Words, " ")
	case "tiles":
		return choose(&s.Tiles, f, AllFaces())
	case "pace":
		return choose(&s.Pace, f, Paces())
	case "motion":
		return choose(&s.Motion, f, Motions())
	case "coach":
		return choose(&s.Coach, f, Coaches())
	case "bell":
		return choose(&s.Bell, f, []bool{true, false})
	case "auto-draw":
		return choose(&s.AutoDraw, f, []bool{true, false})
	case "names":
		s.Names, err = parseEach(f.Words, player.CheckName)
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
