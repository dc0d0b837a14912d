package present

import (
	"testing"

	"dominoes/internal/player"
	"dominoes/internal/store"
	"dominoes/internal/text/styled"
	"dominoes/rules"
)

func TestStandingsSplitATallyByOpponent(t *testing.T) {
	wantRows(t, styled.Plain(Standings([]store.Standing{{
		Player: "Ada", Game: rules.Block, Tally: store.Tally{Matches: 3, Wins: 2}, Streak: 1, BestStreak: 2,
		Against: []store.Versus{
			{Level: player.None, Tally: store.Tally{Matches: 2, Wins: 2}},
			{Level: player.Expert, Tally: store.Tally{Matches: 1}},
		},
	}, {Player: "Bo", Game: rules.Draw, Unfinished: 1}}, Bar{"#", "."})),
		"Ada",
		"  Block              #############.......   67%  won 2 of 3",
		"    against people   ####################  100%  won 2 of 2",
		"    against expert   ....................    0%  won 0 of 1",
		"    streak 1, longest 2",
		"",
		"Bo",
		"  Draw",
		"    1 unfinished")
}
