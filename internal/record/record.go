// Package record turns the text of a .dom file into a match, and back. Reading
// is forgiving and writing is canonical. The manual's page on records describes
// the format.
package record

import (
	"iter"
	"slices"
	"time"

	"dominoes/internal/notes"
	"dominoes/internal/player"
	"dominoes/rules"
)

// A Record is a match, who plays it, and what the program notes about it.
type Record struct {
	Match *rules.Match
	// Notes is the one round of a record that leaves some hands out, and otherwise nil.
	// Match then stays as it was before that round's deal: see [Record.Now].
	Notes *notes.Round
	Seats []player.Seat // as they are now; see [Record.LevelAt] for the past

	Seed   uint64 // deals the rounds to come, if Seeded
	Seeded bool

	Title      string // what the players call the match, if anything; see [Record.SetTitle]
	File       string // that it was read from, if any
	ID         ID
	CopiedFrom ID        // the match that this one is a copy of
	Date       time.Time // when the match began, if known

	Used []Aid // in the order of their constants; see [Record.Use]
	Help Help

	changes []change       // in the order of play
	planned *rules.Options // nil unless the match has been cut short
}

// Help says whether a table has hints, the tracker and undo.
type Help uint8

// The choices of help.
const (
	HelpDefault Help = iota // as is usual for the game
	HelpOn
	HelpOff
)

var helpNames = []string{HelpDefault: "default", HelpOn: "on", HelpOff: "off"}

// String returns "default", "on" or "off".
func (h Help) String() string { return helpNames[h] }

// On reports whether a table of a game has help. In a game of memory it is off
// unless asked for.
func (h Help) On(game *rules.Game) bool {
	return h == HelpOn || h == HelpDefault && !game.Has(rules.TraitPairs)
}

// Names returns each seat's name.
func (r *Record) Names() []string { return player.Names(r.Seats) }

// Fork returns a new match that plays on from where this one stood in a round
// (counted from 1) after a number of its moves. Unlike a copy, it counts in the
// statistics by itself.
func (r *Record) Fork(round, moves int) *Record {
	fork := *r
	fork.File, fork.ID, fork.CopiedFrom, fork.Date = "", NewID(), 0, time.Now()
	fork.Title, fork.Seats = "", slices.Clone(r.Seats)
	for i := range fork.Seats {
		fork.Seats[i].Order = nil
	}
	fork.SetMatch(r.Match.Rewind(round, moves))
	return &fork
}

// Positions plays the match again, and yields it after every deal and every
// move, with what came of that. It is the same match each time, further on. Notes
// have no match to yield: see [Moments].
func (r *Record) Positions() iter.Seq2[*rules.Match, []rules.Event] {
	return func(yield func(*rules.Match, []rules.Event) bool) {
		// The engine has accepted all of this once, so nothing here can fail.
		m, _ := Restart(r.Match, r.Match.Options())
		for _, round := range r.Match.Log() {
			if events, _ := m.Start(round.Deal); !yield(m, events) {
				return
			}
			for _, move := range round.Moves {
				if events, _ := m.Play(move); !yield(m, events) {
					return
				}
			}
		}
	}
}
