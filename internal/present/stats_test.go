package present

import (
	"testing"

	"dominoes/internal/player"
	"dominoes/internal/stats"
	"dominoes/internal/text/styled"
	"dominoes/rules"
)

func TestStandingsSplitATallyByOpponent(t *testing.T) {
	wantRows(t, styled.Plain(Statistics{Standings: []stats.Standing{{
		Player: "Ada", Game: rules.Block, Tally: stats.Tally{Matches: 3, Wins: 2}, Streak: 1, BestStreak: 2,
		Against: []stats.Versus{
			{Level: player.None, Tally: stats.Tally{Matches: 2, Wins: 2}},
			{Level: player.Expert, Tally: stats.Tally{Matches: 1}},
		},
	}, {Player: "Bo", Game: rules.Draw, Unfinished: 1}}, Bar: Bar{"#", "."}}.Lines(80)),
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
