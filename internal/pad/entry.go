package pad

import "dominoes/rules"

// An Entry is one thing written on a pad: [Points], an [End] or a [Join]. Its seats
// are numbered as they were at the time.
type Entry interface {
	enter(*Position) ([]rules.Event, error)
}

// Points are scored in the middle of a round, from the count of the ends.
type Points struct {
	Seat   rules.Seat
	Points int
}

func (e Points) enter(at *Position) ([]rules.Event, error) { return at.tally.Score(e.Seat, e.Points) }

// An End is what the players said when a round ended.
type End rules.Report

func (e End) enter(at *Position) ([]rules.Event, error) { return at.tally.EndRound(rules.Report(e)) }

// A Join seats a latecomer. Whoever had the seat, or one beyond it, moves up.
type Join struct {
	Name  string
	Seat  rules.Seat
	Score int
}

func (e Join) enter(at *Position) (_ []rules.Event, err error) {
	if err = at.tally.Join(e.Seat, e.Score); err == nil {
		at.Names, err = withName(at.Names, int(e.Seat), e.Name)
	}
	return nil, err
}

// A Position is where a match stands between two entries.
type Position struct {
	Names []string // by seat
	tally rules.Tally
}

// After returns where an entry would leave the match, and the result of the round
// if it ends one.
func (at Position) After(entry Entry) (Position, *rules.Result, error) {
	events, err := entry.enter(&at)
	for _, event := range events {
		if ended, ok := event.(rules.RoundEnded); ok {
			return at, &ended.Result, nil
		}
	}
	return at, nil, err
}

// Table returns the scores, the status and the winners.
func (at Position) Table() *rules.Table { return at.tally.Table() }

// Options returns the terms of the match, for as many as are playing.
func (at Position) Options() *rules.Options { return at.Table().Options() }

// Opening describes the round that the next entry belongs to.
func (at Position) Opening() rules.Opening { return at.tally.Opening() }

// Over reports whether the match has been won.
func (at Position) Over() bool { return at.Table().Status() == rules.MatchOver }

// Totals returns each seat's total.
func (at Position) Totals() []int {
	table, totals := at.Table(), make([]int, len(at.Names))
	for seat := range totals {
		totals[seat] = table.Total(rules.Seat(seat))
	}
	return totals
}
