package ptytest

import (
	"os"
	"path/filepath"
	"testing"
)

// A Home is a player's home folder. Runs of the program that share one see each
// other's saves and settings.
type Home string

// NewHome returns an empty home, which is removed when the test ends.
func NewHome(tb testing.TB) Home {
	tb.Helper()
	return Home(tb.TempDir())
}

// Data returns the program's data folder.
func (h Home) Data() string { return filepath.Join(string(h), "data", "dominoes") }

// Saves returns the paths of the saved matches.
func (h Home) Saves() []string {
	dir := filepath.Join(h.Data(), "saves")
	entries, _ := os.ReadDir(dir) // No folder is no saves.
	var paths []string
	for _, entry := range entries {
		if filepath.Ext(entry.Name()) == ".dom" {
			paths = append(paths, filepath.Join(dir, entry.Name()))
		}
	}
	return paths
}

// Write makes a file in the home, and returns its path.
func (h Home) Write(tb testing.TB, name, content string) string {
	tb.Helper()
	path := filepath.Join(string(h), name)
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		tb.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(content), 0o644); err != nil {
		tb.Fatal(err)
	}
	return path
}

// Configure writes the settings file.
func (h Home) Configure(tb testing.TB, toml string) {
	tb.Helper()
	h.Write(tb, "config/dominoes/settings.toml", toml)
}

// Environment returns all that the program is told of the world. Nothing of the
// tester's own reaches it but PATH.
func (h Home) Environment() []string {
	return []string{
		"PATH=" + os.Getenv("PATH"),
		"HOME=" + string(h),
		"XDG_DATA_HOME=" + filepath.Join(string(h), "data"),
		"XDG_CONFIG_HOME=" + filepath.Join(string(h), "config"),
		"TERM=xterm-256color",
		"COLORTERM=truecolor",
		"LANG=C.UTF-8",
	}
}
