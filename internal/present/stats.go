package present

import (
	"fmt"
	"slices"
	"strings"

	"dominoes/internal/player"
	"dominoes/internal/progress"
	"dominoes/internal/stats"
	"dominoes/internal/text/plot"
	"dominoes/internal/text/styled"
	"dominoes/internal/words"
)

// A Bar is the characters with which a share of wins is drawn.
type Bar struct{ Won, Lost string }

// Statistics are each person's results and progress, and how to draw them.
type Statistics struct {
	Standings []stats.Standing
	Survey    progress.Survey
	Bar       Bar
	Pen       plot.Pen
}

// Lines gives them game by game, each with its [Form].
//
//	Ada
//	  Draw               ##########..........   50%  won 2 of 4
//	    against medium   #############.......   67%  won 2 of 3
//	    against expert   ....................    0%  won 0 of 1
//	    streak 1, longest 2; best round 34 points; 1 unfinished
func (all Statistics) Lines(width int) (lines []styled.Line) {
	standings, bar := all.Standings, all.Bar
	if len(standings) == 0 {
		return []styled.Line{linef("No results yet: they come from the saved matches that people have played in.")}
	}
	for i, s := range standings {
		if name := styled.Text(styled.Title, s.Player); i == 0 {
			lines = append(lines, name)
		} else if s.Player != standings[i-1].Player {
			lines = append(lines, nil, name)
		}
		lines = append(lines, bar.row(s.Game.String(), s.Tally))
		for _, versus := range s.Against {
			opponent := "people"
			if versus.Level != player.None {
				opponent = versus.Level.String()
			}
			lines = append(lines, bar.row("  against "+opponent, versus.Tally))
		}
		if s.Assisted.Matches > 0 {
			lines = append(lines, bar.row("  tips or undo", s.Assisted))
		}
		if said := remarks(s); said != "" {
			lines = append(lines, styled.Line{styled.Dim.Span("    "), styled.Hang, styled.Dim.Span(said)})
		}
		if s.Pads.Matches > 0 {
			lines = append(lines, bar.row("  real tiles", s.Pads.Tally))
		}
		for _, form := range all.Survey.Forms(s.Player, s.Game) {
			const indent = "    "
			for _, line := range Form(form, all.Pen, width-len(indent)) {
				lines = append(lines, append(linef(indent), line...))
			}
		}
	}
	return lines
}

// A Weakness is an idea that someone often misses in a game.
type Weakness struct {
	progress.Miss
	Form progress.Form
}

// Weaknesses returns every miss that the statistics name, the most frequent first.
func (all Statistics) Weaknesses() (weak []Weakness) {
	for _, s := range all.Standings {
		for _, form := range all.Survey.Forms(s.Player, s.Game) {
			for _, miss := range mostMissed(form) {
				weak = append(weak, Weakness{miss, form})
			}
		}
	}
	slices.SortStableFunc(weak, func(a, b Weakness) int { return b.Times - a.Times })
	return weak
}

// row gives a tally its label, bar and figures.
func (b Bar) row(label string, t stats.Tally) styled.Line {
	const length = 20
	if t.Matches == 0 {
		return styled.Text(styled.Strong, "  "+label)
	}
	share := func(whole int) int { return (whole*t.Wins + t.Matches/2) / t.Matches }
	return styled.Line{
		styled.Strong.Span(fmt.Sprintf("  %-17s  ", label)),
		styled.Good.Span(strings.Repeat(b.Won, share(length))),
		styled.Dim.Span(strings.Repeat(b.Lost, length-share(length))),
		styled.Normal.Span(fmt.Sprintf("  %3d%%  won %d of %d", share(100), t.Wins, t.Matches)),
	}
}

// remarks gives the rest of a standing, like "streak 1, longest 2; 1 unfinished".
func remarks(s stats.Standing) string {
	var parts []string
	if s.Matches > 0 {
		parts = append(parts, fmt.Sprintf("streak %d, longest %d", s.Streak, s.BestStreak))
	}
	if s.Rounds > 0 {
		parts = append(parts, "best round "+words.Count(s.BestRound, "point"))
	}
	if s.Unfinished > 0 {
		parts = append(parts, fmt.Sprint(s.Unfinished, " unfinished"))
	}
	if s.HandedOver > 0 {
		parts = append(parts, fmt.Sprint(s.HandedOver, " shared with a bot"))
	}
	if s.Pads.Unfinished > 0 {
		parts = append(parts, words.Count(s.Pads.Unfinished, "score pad")+" unfinished")
	}
	return strings.Join(parts, "; ")
}
