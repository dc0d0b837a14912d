// Package puzzle sets positions that have one clear answer: those in which a person went
// wrong, fresh ones at their level, and one a day for everyone. A [Trainer] chooses the
// next, and keeps each person's ratings. Nothing here knows about a screen.
package puzzle

import (
	"context"
	"maps"
	"slices"

	"dominoes/internal/bot"
	"dominoes/internal/coach/choice"
	"dominoes/internal/player"
	"dominoes/internal/record"
	"dominoes/internal/words"
	"dominoes/rules"
)

// An Origin says where a puzzle comes from.
type Origin uint8

// The origins.
const (
	Fresh   Origin = iota // made for this person
	Daily                 // made for everyone, from the date
	Mistake               // they went wrong here in a match
	Missed                // they got it wrong as a puzzle
)

// A Puzzle is a position, and the move to find in it. It never changes, and may be shared
// between goroutines.
type Puzzle struct {
	Origin Origin
	Rating int // how hard it is, on the scale of people's; 0 for one that is asked again

	position *record.Record // it stops where the move is to be made
	view     *rules.View
	choices  choice.Set
	answers  []rules.Move // the best choice, and then any that always end alike
	gap      float64      // by which they lead
	proved   bool
	rated    bot.Analysis
	course   string // whose rating it counts for
	day      string // of a [Daily] one
}

// View returns what the player to move has seen, which is all that the answer rests on.
func (p *Puzzle) View() *rules.View { return p.view }

// Seats returns the players.
func (p *Puzzle) Seats() []player.Seat { return p.position.Seats }

// Cast returns the players' names, with the one to move as the one spoken to.
func (p *Puzzle) Cast() words.Cast { return words.Cast{Names: p.position.Names(), You: p.view.Seat()} }

// Hand returns the player's tiles, in an order that owes nothing to the answer.
func (p *Puzzle) Hand() []rules.Tile {
	if !p.view.Options().Has(rules.TraitHands) {
		return nil
	}
	return slices.Collect(p.view.Hand(p.view.Seat()).All())
}

// Seen returns the tiles of a grid that have been turned up and not taken, in reading order.
// Whoever comes to a puzzle was not there to remember them.
func (p *Puzzle) Seen() (tiles []rules.TurnedUp) {
	seen := choice.Seen(p.view)
	if cell, tile, ok := p.view.Grid().Up(); ok {
		seen[cell] = tile
	}
	for _, cell := range slices.Sorted(maps.Keys(seen)) {
		tiles = append(tiles, rules.TurnedUp{Cell: cell, Tile: seen[cell]})
	}
	return tiles
}

// Answer returns the move to find.
func (p *Puzzle) Answer() rules.Move { return p.answers[0] }

// IsAnswer reports whether a move is the answer, or comes to the same thing.
func (p *Puzzle) IsAnswer(m rules.Move) bool { return slices.Contains(p.answers, p.choices.Like(m)) }

// Proved reports whether the answer is certain, and no estimate.
func (p *Puzzle) Proved() bool { return p.proved }

const (
	// clearStdErrs is how many standard errors every other move must be behind the answer.
	clearStdErrs = 4
	// judgingSeed is the same for every puzzle, so that one which is asked again has the
	// answer that it had.
	judgingSeed = 0x9a221e
)

// set returns the puzzle at the end of a record, or nil unless every move is either the
// same as the best or clearly behind it, by at least some points.
func set(ctx context.Context, position *record.Record, least float64) (*Puzzle, error) {
	v := position.Match.View(position.Match.Turn())
	rated, err := bot.Analyse(ctx, v, judgingSeed)
	if err != nil {
		return nil, err
	}
	p := &Puzzle{position: position, view: v, choices: choice.Of(v), rated: rated}
	if p.answers, p.gap = separate(p.choices, rated, clearStdErrs); p.gap == 0 || p.gap < least {
		return nil, nil
	}
	var open survey
	if !rated.Exact && !rated.ForMatch { // The survey knows only the round.
		if open, err = surveyOf(ctx, v, p.choices.Moves()); err != nil {
			return nil, err
		}
	}
	refuted, proved := open.weigh(p.answers)
	if p.proved = rated.Exact || proved; refuted {
		return nil, nil
	}
	return p, nil
}

// separate returns the choices that come to the same as the best of an analysis, and the
// least that any other loses. That is 0 if there is no other, or if one is within some
// standard errors of the best.
func separate(choices choice.Set, a bot.Analysis, stdErrs float64) (answers []rules.Move, gap float64) {
	for _, r := range a.Moves {
		switch {
		case r.Loss == 0 && r.Noise == 0, choices.Same(r.Move, a.Moves[0].Move):
			if like := choices.Like(r.Move); !slices.Contains(answers, like) {
				answers = append(answers, like)
			}
		case r.Loss < stdErrs*r.Noise:
			return nil, 0
		case gap == 0 || r.Loss < gap:
			gap = r.Loss
		}
	}
	return answers, gap
}
