// Package store keeps saved matches, settings and lesson progress on disk. It creates
// nothing until there is something to write, replaces files atomically, and never
// overwrites one that is damaged. Its errors are safe to print.
package store

import (
	"os"
	"path/filepath"
	"sync"

	"dominoes/internal/player"
	"dominoes/internal/store/disk"

	"github.com/adrg/xdg"
)

// The reasons that a file cannot be used, for callers to tell apart.
var (
	ErrNoHome = disk.ErrNoHome
	ErrInUse  = disk.ErrInUse
)

// A Store is one user's files. It may be shared between goroutines.
type Store struct {
	dataDir, configDir string                // "" where there is no such folder
	admit              func(saves int) error // nil unless it is lent
	engines            player.Engines

	mu     sync.Mutex
	themes []string // that the settings may name
	loaded values   // the settings as last loaded or saved, to tell what has been changed
}

// Default returns the store in the XDG folders, or the platform's usual ones.
func Default() *Store {
	return At(folder("XDG_DATA_HOME", xdg.DataHome), folder("XDG_CONFIG_HOME", xdg.ConfigHome))
}

// folder returns the program's folder inside a base folder, or "" if that is
// neither set by a variable nor implied by a home.
func folder(variable, usual string) string {
	if base := os.Getenv(variable); filepath.IsAbs(base) {
		return filepath.Join(base, "dominoes")
	}
	if _, err := os.UserHomeDir(); err != nil || usual == "" {
		return ""
	}
	return filepath.Join(usual, "dominoes")
}

// At returns the store with its saves and progress in one folder and its settings
// in another. With "" for a folder, writing there fails with [ErrNoHome].
func At(dataDir, configDir string) *Store { return &Store{dataDir: dataDir, configDir: configDir} }

// SavesDir returns the folder of saved matches, or "" if there can be none.
func (s *Store) SavesDir() string { return inside(s.dataDir, "saves") }

// SettingsPath returns the settings file that people edit, or "" if there can be none.
func (s *Store) SettingsPath() string { return inside(s.configDir, "settings.toml") }

func inside(dir, name string) string {
	if dir == "" {
		return ""
	}
	return filepath.Join(dir, name)
}
