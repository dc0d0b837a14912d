package player_test

import (
	"fmt"
	"strings"
	"testing"

	"dominoes/internal/player"
)

func TestAListOfPlayers(t *testing.T) {
	for list, want := range map[string]struct{ seats, levels string }{
		"bot, BOT:Expert": {"medium/ expert/", "[medium expert]"},
		"Easy,bot:easy":   {"human/Easy easy/", "[easy easy]"},
		"Ada,ada":         {"seat 2: there is already", `there is no bot level "ada"`},
		"bot,bot:best":    {`seat 2: there is no bot level "best"`, `there is no bot level "best"`},
	} {
		seats, err := player.ParseSeats(list)
		var got []string
		for _, seat := range seats {
			got = append(got, player.Kind(seat.Level)+"/"+seat.Name)
		}
		if got := fmt.Sprint(strings.Join(got, " "), err); !strings.HasPrefix(got, want.seats) {
			t.Errorf("the seats of %s: got %s", list, got)
		}
		if got := fmt.Sprint(player.ParseLevels(list)); !strings.Contains(got, want.levels) {
			t.Errorf("the levels of %s: got %s", list, got)
		}
	}
}
