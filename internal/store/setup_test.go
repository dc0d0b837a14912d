package store_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"dominoes/internal/store"
)

func TestAPresetsSetUpCanBeWrittenWithAHeadStart(t *testing.T) {
	s := store.At(t.TempDir(), t.TempDir())
	read := func(toml string) (store.Setup, error) {
		if err := os.WriteFile(s.SettingsPath(), []byte(toml), 0o600); err != nil {
			t.Fatal(err)
		}
		settings, err := s.LoadSettings(nil)
		return settings.Setups["puerto-rican"], err
	}
	got, err := read("[setups.\"Puerto Rican\"]\nhead-start = [0, 25]\n")
	if err != nil || got.Preset.Name() != "puerto-rican" || !slices.Equal(got.HeadStart, []int{0, 25}) {
		t.Errorf("read %+v, %v", got, err)
	}
	if _, err := read("[setups.cuban]\nhead-start = [-5]\n"); err == nil || !strings.Contains(err.Error(), ":2: a head start is a number") {
		t.Errorf("a negative head start gets %v", err)
	}
}
