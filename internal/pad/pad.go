// Package pad keeps the score of a match that is played with real tiles. A pad is
// its terms, its players and a list of entries; all scoring is done by putting those
// through a [rules.Tally]. The manual's page on the pad describes its file.
package pad

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"dominoes/internal/player"
	"dominoes/internal/record"
	"dominoes/rules"
)

// A Start is how a pad stood before its first entry.
type Start struct {
	Options *rules.Options
	Names   []string
	Scores  []int // head starts by seat, or nil

	ID   record.ID // shared with any copy of the pad
	Date time.Time
}

// A Pad is a match as it has been written down. It never changes: an entry or a
// correction gives another pad.
type Pad struct {
	start Start
	rows  []Row
	now   Position
}

// A Row is an entry, and what came of it.
type Row struct {
	Entry  Entry
	Before Position
	Round  int           // that it belongs to; for a latecomer, their first
	Gains  []int         // what it added to each total, by seat as they were after it
	Result *rules.Result // if it ended a round
	// Surplus marks an entry that a correction has left beyond the end of the match.
	// It scores nothing, and is kept in case the correction is the slip.
	Surplus bool
	Names   []string // by seat, after it
}

// New returns a pad with some entries on it. If one of those is at fault, the error
// is an [*EntryError].
func New(start Start, entries ...Entry) (*Pad, error) {
	tally, err := rules.NewTally(start.Options, start.Scores)
	if err != nil {
		return nil, err
	}
	if len(start.Names) != start.Options.Players() {
		return nil, fmt.Errorf("there must be a name for each of the %d seats", start.Options.Players())
	}
	p := &Pad{start: start, now: Position{tally: *tally}}
	for _, name := range start.Names {
		if p.now.Names, err = withName(p.now.Names, len(p.now.Names), name); err != nil {
			return nil, err
		}
	}
	for i, entry := range entries {
		if err := p.enter(entry); err != nil {
			return nil, &EntryError{Index: i, Round: p.now.Opening().Round, Err: err}
		}
	}
	return p, nil
}

// withName returns names with one more, unless that is bad or taken.
func withName(names []string, at int, name string) ([]string, error) {
	seats := make([]player.Seat, len(names))
	for i := range names {
		seats[i].Name = names[i]
	}
	seats = slices.Insert(seats, at, player.Seat{})
	err := player.SetName(seats, at, name)
	return player.Names(seats), err
}

// enter adds a row to a pad that is being made.
func (p *Pad) enter(entry Entry) error {
	row := Row{Entry: entry, Before: p.now, Round: p.now.Opening().Round, Surplus: p.now.Over(), Names: p.now.Names}
	if !row.Surplus {
		after, result, err := p.now.After(entry)
		if err != nil {
			return err
		}
		before := p.now.Totals()
		if join, ok := entry.(Join); ok {
			before = slices.Insert(before, int(join.Seat), 0)
		}
		row.Gains, row.Result, row.Names = after.Totals(), result, after.Names
		for seat := range row.Gains {
			row.Gains[seat] -= before[seat]
		}
		p.now = after
	}
	p.rows = append(p.rows, row)
	return nil
}

// An EntryError says which entry the rules refuse.
type EntryError struct {
	Index, Round int
	Err          error
}

func (e *EntryError) Error() string { return fmt.Sprintf("in round %d, %s", e.Round, e.Err) }

func (e *EntryError) Unwrap() error { return e.Err }

// Start returns how the pad began.
func (p *Pad) Start() Start { return p.start }

// Rows returns a row for each entry. It must not be changed.
func (p *Pad) Rows() []Row { return p.rows }

// Now returns where the match stands.
func (p *Pad) Now() Position { return p.now }

// Before returns where the match stood before a row, which may be the one after the last.
func (p *Pad) Before(row int) Position {
	if row < len(p.rows) {
		return p.rows[row].Before
	}
	return p.now
}

func (p *Pad) entries() []Entry {
	entries := make([]Entry, len(p.rows))
	for i, row := range p.rows {
		entries[i] = row.Entry
	}
	return entries
}

// With returns the pad with an entry in a row, which may be the one after the last.
func (p *Pad) With(row int, entry Entry) (*Pad, error) {
	if _, _, err := p.Before(row).After(entry); err != nil {
		return nil, err
	}
	return p.rewritten(slices.Replace(p.entries(), row, min(row+1, len(p.rows)), entry))
}

// Without returns the pad with a row struck out.
func (p *Pad) Without(row int) (*Pad, error) {
	if join, ok := p.rows[row].Entry.(Join); ok && row < len(p.rows)-1 && !p.rows[row].Surplus {
		return nil, fmt.Errorf("the entries since %s joined count on that seat: strike those out first", join.Name)
	}
	return p.rewritten(slices.Delete(p.entries(), row, row+1))
}

func (p *Pad) rewritten(entries []Entry) (*Pad, error) {
	changed, err := New(p.start, entries...)
	if errors.As(err, new(*EntryError)) {
		err = fmt.Errorf("that does not fit the rest of the pad: %w", err)
	}
	return changed, err
}

// Renamed returns the pad with another name for whoever has a seat now.
func (p *Pad) Renamed(seat rules.Seat, name string) (*Pad, error) {
	names, err := withName(slices.Delete(slices.Clone(p.now.Names), int(seat), int(seat)+1), int(seat), name)
	if err != nil {
		return nil, err
	}
	old, start, entries := p.now.Names[seat], p.start, p.entries()
	start.Names = slices.Clone(start.Names)
	if i := slices.Index(start.Names, old); i >= 0 {
		start.Names[i] = names[seat]
	}
	for i, entry := range entries {
		if join, ok := entry.(Join); ok && join.Name == old {
			join.Name = names[seat]
			entries[i] = join
		}
	}
	return New(start, entries...)
}
