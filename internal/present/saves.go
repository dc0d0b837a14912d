package present

import (
	"fmt"
	"strings"

	"dominoes/internal/player"
	"dominoes/internal/record"
	"dominoes/internal/store"
	"dominoes/internal/words"
	"dominoes/rules"
)

// SaveStatus says where a saved match stands, like "Five-Up, round 3, Ada to play",
// after its name if it has one.
func SaveStatus(e store.Entry) string {
	var about, winners []string
	for _, p := range e.Players {
		if p.Won {
			winners = append(winners, p.Name)
		}
	}
	switch o := e.Options(); {
	case o == nil:
	case e.Notes && e.Turn == rules.NoSeat:
		about = []string{words.Title(o), fmt.Sprint("notes of round ", e.Round)}
	case e.Notes:
		about = []string{words.Title(o), fmt.Sprint("notes of round ", e.Round), e.Players[e.Turn].Name + " to play"}
	case e.Finished():
		about = []string{words.Title(o), "won by " + words.List(winners)}
	case e.Turn == rules.NoSeat:
		about = []string{words.Title(o), fmt.Sprint("after round ", e.Round)}
	default:
		about = []string{words.Title(o), fmt.Sprint("round ", e.Round), e.Players[e.Turn].Name + " to play"}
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
	if e.Title != "" {
		return e.Title + ": " + strings.Join(about, ", ")
	}
	return strings.Join(about, ", ")
}

// SaveScores lists a saved match's totals, like "Ada: 42, Noor (expert): 57".
func SaveScores(e store.Entry) string {
	var scores []string
	for _, p := range e.Players {
		if p.Level != player.None {
			p.Name += " (" + p.Level.String() + ")"
		}
		scores = append(scores, fmt.Sprint(p.Name, ": ", p.Score))
	}
	return strings.Join(scores, ", ")
}
