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
	if r.step.start.Seats[seat].Open || r.Phase() == Asking && kinds[r.current().ask.kind].shows && r.match.Options().Has(rules.TraitHands) {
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

// A Speech is what a run has to say, apart from keys and the look of the screen.
type Speech struct {
	// News tells what has happened since the learner last moved or went on. While a
	// question is asked, it has the moves and not what came of them.
	News   []string
	Praise string // confirms the right answer that led here
	Words  string // in which a tile is written like [6|2], and a new term like *this*
}

// Speech returns what is being said.
func (r *Run) Speech() Speech {
	s := Speech{News: r.Cast().Events(r.news), Praise: r.praise, Words: r.current().words}
	switch r.Phase() {
	case Watching:
		s.Words = ""
	case Missed:
		s.Praise, s.Words = "", r.miss
	case Asking:
		s.News = r.Cast().Events(slices.DeleteFunc(slices.Clone(r.news), isConsequence))
	}
	return s
}

func isConsequence(event rules.Event) bool {
	switch event.(type) {
	case rules.Laid, rules.Drew, rules.Passed, rules.TurnedUp:
		return false
	default:
		return true
	}
}

// Points reports whether a move reaches the goal, at a place that the words point at.
func (r *Run) Points(m rules.Move) bool {
	marks := r.Marks()
	high, low := m.Cells()
	pointed := m.Kind() == rules.KindStack && slices.Contains(marks.Cells, high) && slices.Contains(marks.Cells, low) ||
		m.Kind() == rules.KindTrain && slices.Contains(marks.Trains, m.Train()) ||
		m.Kind() == rules.KindFlip && slices.Contains(marks.Cells, m.Cell())
	return pointed && !r.Unaided() && slices.Contains(r.current().goal.solutions(r.match), m)
}

// Words returns the words of the [Speech], and any more that are for a screen.
func (r *Run) Words() string {
	if phase := r.Phase(); phase == Watching || phase == Missed {
		return r.Speech().Words
	}
	return strings.TrimSpace(r.current().words + " " + r.current().onScreen)
}

// Unaided reports whether the learner is working something out, so that a screen must
// not do it for them.
func (r *Run) Unaided() bool {
	return r.Phase() == Asking || r.Phase() == Acting && r.current().proved()
}

// Marks returns what the words point at.
func (r *Run) Marks() Marks {
	if phase := r.Phase(); phase == Watching || phase == Missed {
		return Marks{}
	}
	return r.current().marks
}
