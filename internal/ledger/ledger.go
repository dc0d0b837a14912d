// Package ledger puts saved matches and their statistics into words, for both the
// commands and the screens that list them.
package ledger

import (
	"fmt"
	"strings"

	"dominoes/internal/player"
	"dominoes/internal/record"
	"dominoes/internal/store"
	"dominoes/internal/words"
	"dominoes/rules"
)

// About says where a saved match stands, like "Five-Up, round 3, Ada to play".
func About(e store.Entry) string {
	var about, winners []string
	for _, p := range e.Players {
		if p.Won {
			winners = append(winners, p.Name)
		}
	}
	switch {
	case e.Game() == nil:
	case e.Finished():
		about = []string{e.Game().String(), "won by " + words.List(winners)}
	case e.Turn == rules.NoSeat:
		about = []string{e.Game().String(), fmt.Sprint("after round ", e.Round)}
	default:
		about = []string{e.Game().String(), fmt.Sprint("round ", e.Round), e.Players[e.Turn].Name + " to play"}
	}
	if len(e.Used) > 0 {
		var used []string
		for _, aid := range e.Used {
			used = append(used, [...]string{record.Hints: "tips", record.Undo: "undo", record.Peek: "a look at hidden tiles"}[aid])
		}
		about = append(about, "with "+words.List(used))
	}
	if e.Err != nil {
		about = append(about, "damaged")
	}
	return strings.Join(about, ", ")
}

// Scores lists a saved match's totals, like "Ada: 42, Noor (expert): 57".
func Scores(e store.Entry) string {
	var scores []string
	for _, p := range e.Players {
		if p.Level != player.None {
			p.Name += " (" + p.Level.String() + ")"
		}
		scores = append(scores, fmt.Sprint(p.Name, ": ", p.Score))
	}
	return strings.Join(scores, ", ")
}

// NoResults is what to say in place of empty statistics.
const NoResults = "No results yet: they come from the saved matches that people have played in."

// A Row is a tally of matches with its label, which is indented for a part.
type Row struct {
	Label string
	store.Tally
}

// Rows returns a person's tally in a game, and then its parts.
func Rows(s store.Standing) []Row {
	rows := []Row{{s.Game.String(), s.Tally}}
	for _, versus := range s.Against {
		opponent := "people"
		if versus.Level != player.None {
			opponent = versus.Level.String()
		}
		rows = append(rows, Row{"  against " + opponent, versus.Tally})
	}
	if s.Assisted.Matches > 0 {
		rows = append(rows, Row{"  tips or undo", s.Assisted})
	}
	return rows
}

// Share returns the row's wins as a part of a whole, such as the length of a bar.
func (r Row) Share(whole int) int { return (whole*r.Wins + r.Matches/2) / max(r.Matches, 1) }

// Figures returns what follows the row's bar, like " 50%  won 2 of 4".
func (r Row) Figures() string {
	return fmt.Sprintf("%3d%%  won %d of %d", r.Share(100), r.Wins, r.Matches)
}

// Remarks gives the rest of a standing, like "streak 1, longest 2; 1 unfinished".
func Remarks(s store.Standing) string {
	var remarks []string
	if s.Matches > 0 {
		remarks = append(remarks, fmt.Sprintf("streak %d, longest %d", s.Streak, s.BestStreak))
	}
	if s.Rounds > 0 {
		remarks = append(remarks, "best round "+words.Count(s.BestRound, "point"))
	}
	if s.Unfinished > 0 {
		remarks = append(remarks, fmt.Sprint(s.Unfinished, " unfinished"))
	}
	if s.HandedOver > 0 {
		remarks = append(remarks, fmt.Sprint(s.HandedOver, " shared with a bot"))
	}
	return strings.Join(remarks, "; ")
}
