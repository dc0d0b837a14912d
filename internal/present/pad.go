package present

import (
	"fmt"
	"slices"
	"strings"

	"dominoes/internal/pad"
	"dominoes/internal/text"
	"dominoes/internal/words"
	"dominoes/rules"
)

func castOf(names []string) words.Cast { return words.Cast{Names: names, You: rules.NoSeat} }

// PadTitle names a score pad's game and its goal.
func PadTitle(p *pad.Pad) string { return padGame(p) + ", " + words.Goal(p.Now().Options()) }

func padGame(p *pad.Pad) string { return words.Title(p.Start().Options) }

// PadStatus says where a score pad stands, like "Boxed, round 4".
func PadStatus(p *pad.Pad) string {
	now := p.Now()
	if next := now.Opening(); !now.Over() {
		return fmt.Sprintf("%s, round %d", padGame(p), next.Round)
	}
	var winners []string
	for _, seat := range now.Table().Winners() {
		winners = append(winners, now.Names[seat])
	}
	return padGame(p) + ", won by " + words.List(winners)
}

// PadTotals lists a score pad's totals, like "Ada 42, Noor 57".
func PadTotals(p *pad.Pad) string {
	return figuresBySide(p.Now().Options(), p.Now().Names, p.Now().Totals())
}

// sides returns the first seat of each side, and what the side is called.
func sides(o *rules.Options, names []string) (seats []rules.Seat, titles []string) {
	for _, side := range words.Sides(o) {
		var partners []string
		for _, seat := range side {
			partners = append(partners, names[seat])
		}
		seats, titles = append(seats, side[0]), append(titles, strings.Join(partners, " & "))
	}
	return seats, titles
}

func figuresBySide(o *rules.Options, names []string, bySeat []int) string {
	seats, titles := sides(o, names)
	for i, seat := range seats {
		titles[i] += fmt.Sprint(" ", bySeat[seat])
	}
	return strings.Join(titles, ", ")
}

// PadNext says who has won, or how the next round begins.
//
//	Round 4: the engine is 9-9. Noor starts: the start moves one seat each round.
func PadNext(p *pad.Pad) string {
	now := p.Now()
	cast, opening := castOf(now.Names), now.Opening()
	if now.Over() {
		return cast.Standing(now.Table())
	}
	round := fmt.Sprint("Round ", opening.Round)
	if last := now.Options().LastRound(); last > 1 {
		round += fmt.Sprint(" of ", last)
	}
	if len(p.Rows()) > 0 && now.Table().Status() == rules.Playing {
		return round + " is being played."
	}
	if opening.HasEngine {
		round += ": the engine is " + opening.Engine.String()
	}
	var start string
	switch {
	case opening.Seat != rules.NoSeat:
		start = strings.Join(cast.Events([]rules.Event{rules.Started{Seat: opening.Seat, Why: opening.Why}}), " ")
	case opening.Why == rules.HighestDouble:
		start = "Whoever holds the highest double starts."
	case opening.Why == rules.NextInTurn:
		start = "The start moves on one seat."
	default:
		start = "Draw lots for who starts."
	}
	if len(p.Rows()) > 0 {
		round = strings.TrimSpace(cast.Standing(now.Table()) + " " + round)
	}
	return round + ". " + start
}

// PadLabels returns what each row of a score pad is called: "3" for the end of round
// 3, "3.1" for the first points in it, and "join" for a latecomer.
func PadLabels(p *pad.Pad) []string {
	labels, round, points := make([]string, len(p.Rows())), 1, 0
	for i, row := range p.Rows() {
		switch row.Entry.(type) {
		case pad.Points:
			points++
			labels[i] = fmt.Sprint(round, ".", points)
		case pad.End:
			labels[i], round, points = fmt.Sprint(round), round+1, 0
		default:
			labels[i] = "join"
		}
	}
	return labels
}

// padNote says in a few words what a row is.
func padNote(row pad.Row) string {
	if row.Surplus {
		return "Not counted: the match was already over."
	}
	cast := castOf(row.Names)
	switch e := row.Entry.(type) {
	case pad.Points:
		return cast.Name(e.Seat) + " scored " + words.Count(e.Points, "point") + "."
	case pad.Join:
		return fmt.Sprintf("%s joined with %d.", e.Name, e.Score)
	}
	switch r := row.Result; {
	case r.Ending == rules.LastStanding:
		return cast.Name(r.Winner) + " was left standing."
	case r.Ending == rules.Blocked && r.Winner != rules.NoSeat:
		return "Blocked, and won by " + cast.Name(r.Winner) + "."
	case r.Ending == rules.Blocked:
		return "Blocked."
	default:
		return cast.Result(row.Before.Options(), *r).Why
	}
}

// PadAccount tells a row in full, with its arithmetic.
func PadAccount(row pad.Row) string {
	if row.Result == nil {
		return padNote(row)
	}
	account := castOf(row.Names).Result(row.Before.Options(), *row.Result)
	if _, midPlay := row.Entry.(pad.Points); midPlay {
		return padNote(row) + " " + account.Why
	} else if row.Result.Ending == rules.LastStanding {
		account.Why = padNote(row)
	}
	return account.Why + " " + account.Points
}

// PadHands lists what was typed for the end of a round, or is empty.
func PadHands(row pad.Row) string {
	end, _ := row.Entry.(pad.End)
	var hands []string
	for seat, said := range end.Seats[:min(len(end.Seats), len(row.Names))] {
		hands = append(hands, row.Names[seat]+" "+pad.FormatHand(said))
	}
	if hands == nil {
		return ""
	}
	return "Entered: " + strings.Join(hands, ", ") + "."
}

// PadSentences gives a score pad's rows and totals, to be read aloud.
//
//	Round 1: Ada 14, Noor 0. Ada went out.
//	Total: Ada 14, Noor 0.
func PadSentences(p *pad.Pad) (lines []string) {
	if start := p.Start(); start.Scores != nil && slices.Max(start.Scores) > 0 {
		lines = append(lines, "Before: "+figuresBySide(start.Options, start.Names, start.Scores)+".")
	}
	for i, label := range PadLabels(p) {
		row := p.Rows()[i]
		line := padNote(row)
		if _, ended := row.Entry.(pad.End); ended && !row.Surplus {
			line = figuresBySide(row.Before.Options(), row.Names, row.Gains) + ". " + line
		}
		if _, joined := row.Entry.(pad.Join); !joined {
			line = "Round " + label + ": " + line
		}
		lines = append(lines, line)
	}
	return append(lines, "Total: "+PadTotals(p)+".")
}

// PadFarewell says where a score pad that is being left is kept, if it has changed.
func PadFarewell(k *pad.Keeper) string {
	switch {
	case !k.Changed() || k.Unsaved() != nil:
		return ""
	case k.Pad().Now().Over():
		return "The pad is saved in " + text.Clean(k.Path())
	default:
		return "The pad is saved. To go on with it: dominoes score"
	}
}
