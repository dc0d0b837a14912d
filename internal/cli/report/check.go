package report

import (
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"

	"dominoes/internal/record"
	"dominoes/internal/words"
	"dominoes/rules"
)

// A Position is a line of check --json.
type Position struct {
	Round    int        `json:"round"`
	Status   string     `json:"status"`
	Turn     int        `json:"turn"`
	Legal    []string   `json:"legal"`
	Hands    [][]string `json:"hands"`
	Boneyard int        `json:"boneyard"`
	Scores   []int      `json:"scores"`
	Winners  []int      `json:"winners"`
}

func positionOf(at record.Position) Position {
	round := at.Table()
	p := Position{
		Round: round.Round(), Status: round.Status().String(), Turn: round.Turn().Number(),
		Legal: Spell(at.View(round.Turn()).Legal()), Boneyard: round.Boneyard(), Winners: []int{},
	}
	for seat := range round.Options().Seats() {
		var hand []string // null unless it was seen
		if record.Knows(at, seat) {
			hand = Spell(slices.Collect(at.View(seat).Hand(seat).All()))
		}
		p.Hands, p.Scores = append(p.Hands, hand), append(p.Scores, round.Total(seat))
	}
	for _, seat := range round.Winners() {
		p.Winners = append(p.Winners, seat.Number())
	}
	return p
}

// Spell writes each of some tiles, moves or settings as a record does.
func Spell[T fmt.Stringer](items []T) []string {
	spelled := make([]string, len(items))
	for i, item := range items {
		spelled[i] = item.String()
	}
	return spelled
}

// Positions writes the last position of a record, or with trace every one, as JSON.
func Positions(out io.Writer, r *record.Record, trace bool) error {
	lines := json.NewEncoder(out)
	if !trace {
		return lines.Encode(positionOf(r.Now()))
	}
	for at := range record.Moments(r) {
		if err := lines.Encode(positionOf(at)); err != nil {
			return err
		}
	}
	return nil
}

// Standing says in words where a match stands. It shows no hand, but for the
// legal moves:
//
//	Five-Up (hand=3 spinners=first), first to 61
//	Round 1: Ada to play.
//	Scores: Ada 0, Noor 2
//	Legal moves: 5-5@5-4
func Standing(out io.Writer, r *record.Record, trace bool) error {
	o, table := r.Match.Options(), r.Now().Table()
	cast := words.Cast{Names: r.Names(), You: rules.NoSeat}
	title := words.Title(o)
	if changed := o.Changed(); len(changed) > 0 {
		title += " (" + strings.Join(Spell(changed), " ") + ")"
	}
	fmt.Fprintf(out, "%s, %s\n", title, words.Goal(o))
	if trace {
		if err := writeStory(out, r, cast); err != nil {
			return err
		}
	}
	if table.Over() {
		fmt.Fprintln(out, strings.TrimSpace(fmt.Sprintf("Round %d is over. %s", table.Round(), cast.Standing(table))))
	} else {
		fmt.Fprintf(out, "Round %d: %s to play.\n", table.Round(), cast.Name(table.Turn()))
	}
	var scores []string
	for seat := range o.Seats() {
		scores = append(scores, fmt.Sprint(cast.Name(seat), " ", table.Total(seat)))
	}
	fmt.Fprintln(out, "Scores:", strings.Join(scores, ", "))
	if r.Notes != nil {
		var unseen []string
		for seat := range o.Seats() {
			if !r.Notes.Knows(seat) {
				unseen = append(unseen, cast.Name(seat))
			}
		}
		fmt.Fprintf(out, "Hands not seen, and so not scored: %s\n", strings.Join(unseen, ", "))
	}
	if legal := r.Now().View(table.Turn()).Legal(); len(legal) > 0 {
		fmt.Fprintln(out, "Legal moves:", strings.Join(Spell(legal), " "))
	}
	return nil
}

// writeStory tells a match with a line for every deal and every move.
func writeStory(out io.Writer, r *record.Record, cast words.Cast) error {
	rounds := r.Moves()
	var moves []rules.Move // those of this round that are still to be told
	for m, events := range record.Moments(r) {
		label := "deal"
		if len(moves) == 0 {
			round := m.Table().Round()
			moves = rounds[round-r.Match.FirstRound()]
			fmt.Fprintf(out, "Round %d\n", round)
		} else {
			label, moves = moves[0].String(), moves[1:]
		}
		told := cast.Events(events)
		for _, event := range events {
			if ended, ok := event.(rules.RoundEnded); ok {
				account := cast.Result(r.Match.Options(), ended.Result)
				told = append(told, account.Why, account.Points)
			}
		}
		line := fmt.Sprintf("  %-11s %s", label, strings.Join(told, " "))
		if _, err := fmt.Fprintln(out, strings.TrimRight(line, " ")); err != nil {
			return err
		}
	}
	return nil
}
