package ruleset_test

import (
	"testing"
	"time"

	"dominoes/internal/player"
	"dominoes/internal/ruleset"
	"dominoes/internal/store"
	"dominoes/rules"
)

func TestLengthsShortenAMatch(t *testing.T) {
	for _, game := range rules.Games() {
		for _, common := range []bool{false, true} {
			var last time.Duration
			for _, length := range ruleset.Lengths(game, store.Setup{Common: common}) {
				setup := store.Setup{Seats: append(player.UsualSeats(game.UsualPlayers())[:2], player.Seat{}), Length: length, Common: common}
				options, err := ruleset.Terms(game, setup)
				if err != nil {
					t.Fatalf("%s, %s: %v", game, length, err)
				}
				took := ruleset.Duration(options, setup.Seats)
				if took < last || took < 30*time.Second || took > 12*time.Hour {
					t.Errorf("%s, %s: %v, after %v for a shorter match", game, length, took, last)
				}
				if length != store.LengthFull || game != rules.Skyscraper {
					last = took
				}
			}
		}
	}
}
