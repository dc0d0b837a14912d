package present

import (
	"slices"
	"strings"
	"testing"

	"dominoes/internal/player"
	"dominoes/internal/testkit/matchtest"
	"dominoes/internal/words"
	"dominoes/rules"
)

var (
	everyone = words.Cast{Names: []string{"Ada", "Noor"}, You: rules.NoSeat}
	// wordy has the widest names that a record allows.
	wordy = words.Cast{Names: slices.Repeat([]string{strings.Repeat("雷", player.MaxName)}, rules.MaxSeats)}
)

// tables returns every game at its usual size and its largest, and one of teams.
func tables(t *testing.T) []*rules.Options {
	t.Helper()
	all := []*rules.Options{matchtest.Options(t, rules.Block, 4, "teams=yes")}
	for _, game := range rules.Games() {
		_, most := game.Players()
		all = append(all, matchtest.Options(t, game, game.UsualPlayers()), matchtest.Options(t, game, most))
	}
	return all
}

func wantRows(t *testing.T, got []string, want ...string) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Errorf("got\n%s\nwant\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}
