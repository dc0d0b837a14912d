package player_test

import (
	"slices"
	"strings"
	"testing"

	"dominoes/internal/player"
)

func TestSeatsGetNamesOfTheirOwn(t *testing.T) {
	seats := []player.Seat{{}, {Name: "noor"}, {Level: player.Easy}, {}, {}}
	player.NameSeats(seats, []string{"Ada"})
	if got, want := player.Names(seats), []string{"Ada", "noor", "Otto", "Player 4", "Player 5"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	if err := player.SetName(seats, 0, "OTTO\u200d"); err == nil || !strings.Contains(err.Error(), "already") {
		t.Errorf("a name that is taken gets %v", err)
	}
}
