package settings_test

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/charmbracelet/lipgloss"

	"dominoes/internal/ruleset"
	"dominoes/internal/store"
	"dominoes/internal/tui/settings"
	"dominoes/internal/tui/widget"
	"dominoes/rules"
)

func TestAVisitorWhoseRulesCannotBeSavedIsToldNoPath(t *testing.T) {
	dir := t.TempDir()
	s := settings.Load(&widget.Window{}, store.Lend(dir, func(int) error { return nil }), lipgloss.NewRenderer(io.Discard))
	if err := os.WriteFile(filepath.Join(dir, "remembered.json"), []byte("damaged"), 0o600); err != nil {
		t.Fatal(err)
	}
	if _, err := s.Keep(ruleset.Of(rules.Block, nil), "Sunday"); err == nil || strings.Contains(err.Error(), dir) {
		t.Errorf("the visitor is told: %v", err)
	}
}
