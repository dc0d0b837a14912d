package lesson

import (
	"slices"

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
func (r *Run) Hand() []rules.Tile {
	log := r.match.Log()
	deal := log[len(log)-1].Deal
	if deal.Hands == nil {
		return nil
	}
	hand := append([]rules.Tile{}, deal.Hands[Learner]...)
	for _, event := range r.View().History() {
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

// OpenHand returns the tiles of a seat, if the step has it play face up.
func (r *Run) OpenHand(seat rules.Seat) (rules.TileSet, bool) {
	if r.step.start.Seats[seat].Open {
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
	switch r.Phase() {
	case Watching:
		return ""
	case Missed:
		return r.miss
	default:
		return r.current().words
	}
}

// Marks returns what the words point at.
func (r *Run) Marks() Marks {
	if phase := r.Phase(); phase == Watching || phase == Missed {
		return Marks{}
	}
	return r.current().marks
}
