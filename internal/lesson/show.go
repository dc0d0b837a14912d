package lesson

import (
	"slices"
	"strings"

	"dominoes/internal/player"
	"dominoes/internal/words"
	"dominoes/rules"
)

// This file is what a run gives a screen to show.

// View returns what the learner has seen.
func (r *Run) View() *rules.View { return r.match.View(Learner) }

// Cast returns the players, with the learner as the one spoken to.
func (r *Run) Cast() words.Cast { return words.Cast{Names: r.step.start.Names(), You: Learner} }

// Hand returns the learner's tiles, in the order in which they were dealt and
// drawn.
func (r *Run) Hand() []rules.Tile { return handOf(r.match) }

func handOf(match *rules.Match) []rules.Tile {
	log := match.Log()
	deal := log[len(log)-1].Deal
	if deal.Hands == nil {
		return nil
	}
	hand := append([]rules.Tile{}, deal.Hands[Learner]...)
	for _, event := range match.View(Learner).History() {
		if e, ok := event.(rules.Drew); ok && e.Seat == Learner {
			hand = append(hand, e.Tile)
		}
		if e, ok := event.(rules.Laid); ok && e.Seat == Learner {
			i := slices.Index(hand, e.Move.Tile())
			hand = slices.Delete(hand, i, i+1)
		}
	}
	return hand
}

// OpenHand returns the tiles of a seat, if the step has it play face up or its
// question is about them.
func (r *Run) OpenHand(seat rules.Seat) (rules.TileSet, bool) {
	if r.step.start.Seats[seat].Open || r.Phase() == Asking && kinds[r.current().ask.kind].shows {
		return r.match.Round().Hand(seat), true
	}
	return rules.TileSet{}, false
}

// Seats returns the players.
func (r *Run) Seats() []player.Seat { return r.step.start.Seats }

// Turned returns the tiles of a grid that are face up: the first of a turn, or
// both for as long as the words are about them.
func (r *Run) Turned() []rules.TurnedUp {
	up := r.View().FaceUp()
	if len(up) == 2 && (r.news == nil || r.Phase() == Acting) {
		return nil
	}
	return up
}

// News tells what has happened since the learner last moved or went on.
func (r *Run) News() []string { return r.Cast().Events(r.news) }

// Words returns what is being said. Tiles in it are written like [6|2], and a new
// term like *this*.
func (r *Run) Words() string {
	if phase := r.Phase(); phase == Watching || phase == Missed {
		return r.PlainWords()
	}
	return strings.TrimSpace(r.PlainWords() + " " + r.current().onScreen)
}

// PlainWords is like [Run.Words], without those about keys and the look of the screen.
func (r *Run) PlainWords() string {
	switch r.Phase() {
	case Watching:
		return ""
	case Missed:
		return r.miss
	default:
		return r.current().words
	}
}

// Praise confirms the right answer that led to these words, or is "".
func (r *Run) Praise() string {
	if r.Phase() == Missed {
		return ""
	}
	return r.praise
}

// Unaided reports whether the learner is working something out, so that a screen must
// not do it for them.
func (r *Run) Unaided() bool {
	return r.Phase() == Asking || r.Phase() == Acting && (r.step.puzzle || r.current().proved())
}

// Marks returns what the words point at.
func (r *Run) Marks() Marks {
	if phase := r.Phase(); phase == Watching || phase == Missed {
		return Marks{}
	}
	return r.current().marks
}
