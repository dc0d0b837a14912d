package store

import (
	"cmp"
	"errors"
	"strings"

	"dominoes/internal/player"
	"dominoes/internal/store/document"
)

// ListedEngines returns those in a store's settings file, and the first error among them.
// Damage to the file is left for [Store.LoadSettings] to report.
func ListedEngines(s *Store) (listed player.Engines, first error) {
	d, _ := document.Load(s.SettingsPath())
	listed = player.Engines{}
	for _, f := range d.Fields {
		if !strings.HasPrefix(string(f.Key), "engines.") {
			continue
		}
		err := errors.New(`an engine is one command in quotes, like mine = "python3 mine.py"`)
		if len(f.Words) == 1 {
			err = listed.Add(f.Name(), f.Words[0])
		}
		if err != nil {
			first = cmp.Or(first, d.ErrorAt(f, err))
		}
	}
	return listed, first
}

// WithEngines returns a store of the same files, in whose matches some engines may play.
// No file can start a program but by way of this.
func (s *Store) WithEngines(named player.Engines) *Store {
	return &Store{dataDir: s.dataDir, configDir: s.configDir, admit: s.admit, engines: named}
}

// Engines returns those that may play in the store's matches. A nil store has none.
func (s *Store) Engines() player.Engines {
	if s == nil {
		return nil
	}
	return s.engines
}
