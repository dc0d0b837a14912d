package lesson

import (
	"slices"

	"dominoes/internal/record"
	"dominoes/rules"
)

// GuidedID stands for a course's guided round wherever a [Step.ID] would.
const GuidedID = "guided"

// Guided is a real round against a bot, in which each rule is named the first
// time that it comes up.
type Guided struct {
	Opening  string // said before the first move
	start    *record.Record
	captions []caption
}

// A caption names the rule behind the events of a topic.
type caption struct{ topic, words string }

// Start returns the round, freshly dealt, and its guide.
func (g *Guided) Start() (*record.Record, *Guide) {
	return g.start.Fork(position(g.start.Match)), &Guide{slices.Clone(g.captions)}
}

// position returns where a match stands, as [rules.Match.Rewind] takes it.
func position(m *rules.Match) (round, moves int) {
	return m.Table().Round(), m.MoveCount()
}

// A Guide follows one guided round.
type Guide struct{ unsaid []caption }

// Captions names the rules that some events bring up for the first time.
func (g *Guide) Captions(events []rules.Event) []string {
	var words []string
	g.unsaid = slices.DeleteFunc(g.unsaid, func(c caption) bool {
		raised := raises(events, c.topic)
		if raised {
			words = append(words, c.words)
		}
		return raised
	})
	return words
}
