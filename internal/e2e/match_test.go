//go:build unix

package e2e_test

import (
	"regexp"
	"testing"

	"dominoes/internal/testkit/matchtest"
	"dominoes/internal/testkit/ptytest"
	"dominoes/internal/testkit/subtest"
	"dominoes/rules"
)

func TestEveryGameIsPlayedToAWinnerAgainstBots(t *testing.T) {
	subtest.Together(t, matchtest.SweepGames(), func(t *testing.T, game *rules.Game) {
		term := ptytest.Start(t, ptytest.Config{Home: hastyHome(t)}, "play", game.Name(), "--rule", "rounds=1", "--seed", "1")
		if handOvers := playToTheEnd(t, term, game); handOvers > 0 {
			t.Errorf("one person was handed the keyboard %d times", handOvers)
		}
		namesTheWinner(t, term)
	})
}

func TestEveryGameIsPlayedToAWinnerHotSeat(t *testing.T) {
	subtest.Together(t, matchtest.SweepGames(), func(t *testing.T, game *rules.Game) {
		term := ptytest.Start(t, ptytest.Config{}, "play", game.Name(), "--players", "Ada,Grace,Zoë", "--rule", "rounds=1", "--seed", "1")
		handOvers := playToTheEnd(t, term, game)
		if hidden := saved(t, term.Home).Match.Options().HandSize() > 0; hidden != (handOvers > 0) {
			t.Errorf("there were %d hand-overs", handOvers)
		}
		namesTheWinner(t, term)
	})
}

// namesTheWinner holds the last screen of a match to its save, and leaves.
func namesTheWinner(t *testing.T, term *ptytest.Terminal) {
	t.Helper()
	r := saved(t, term.Home)
	winners := r.Match.Table().Winners()
	if len(winners) == 0 {
		term.Fatalf("the saved match is not over")
	}
	for _, seat := range winners {
		name := r.Seats[seat].Name
		if name == "Player 1" {
			name = "[Yy]ou"
		}
		if !regexp.MustCompile(name + `[^.\n]* (wins?|share) the (match|win)`).MatchString(term.Screen()) {
			term.Fatalf("%s is not named as a winner", name)
		}
	}
	term.Send("q")
	exits(t, term, 0)
}
