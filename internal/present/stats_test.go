package present

import (
	"regexp"
	"strings"
	"testing"
	"time"

	"dominoes/internal/coach/idea"
	"dominoes/internal/player"
	"dominoes/internal/progress"
	"dominoes/internal/stats"
	"dominoes/internal/text/plot"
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

func TestAFormNamesTheLevelAndTheMissesAndChartsTheTrend(t *testing.T) {
	form := progress.Form{Game: rules.Draw, Partners: true}
	for day, loss := range []float64{400, 200, 20, 20, 20, 20} {
		form.Rounds = append(form.Rounds, progress.Round{
			Date: time.Date(2030, 3, day+1, 0, 0, 0, 0, time.UTC), Decisions: 50, Loss: loss, Typical: 20, Assisted: day == 5,
			Missed: []idea.Idea{idea.DoublesFirst},
		})
	}
	form.Rounds[0].Missed, form.Rounds[5].Missed = []idea.Idea{idea.Stall}, []idea.Idea{idea.DeadDouble}
	lines := styled.Plain(Form(form, plot.Dotted, 90))
	wantRows(t, lines[:3],
		"With a partner: Plays at the medium bot's level.",
		"Gives away 0.40 points a decision, in the last 200 decisions, some with tips or undo.",
		"Most often missed: doubles first (3), a dead double (1).")
	for row, want := range map[int]string{4: `^ +8\.0 \|\.`, 10: `^(medium|expert) .*\*$`, 11: `^ +date \+-1 Mar-+6 Mar$`} {
		if !regexp.MustCompile(want).MatchString(lines[row]) {
			t.Errorf("row %d is not like %s in\n%s", row, want, strings.Join(lines, "\n"))
		}
	}
}

func TestAFormSaysWhenItsPointsAreNotThoseOfTheTable(t *testing.T) {
	form := progress.Form{Game: rules.Block, Rounds: []progress.Round{{Decisions: 4, Loss: 4, Typical: 20, Converted: true}}}
	wantRows(t, styled.Plain(Form(form, plot.Dotted, 78))[1:],
		"Gives away 1.0 points a decision, in 4 decisions.", "These are points of standard Block, so they differ from a review's.")
}
