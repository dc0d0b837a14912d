package lesson

import (
	"slices"

	"dominoes/internal/record"
	"dominoes/rules"
)

// GuidedID stands for a course's guided round wherever a [Step.ID] would.
const GuidedID = "guided"

// Guided is a real round against bots, in which each rule is named the first
// time that it comes up.
type Guided struct {
	Opening  string // said before the first move
	start    *record.Record
	captions []caption
}

// A caption names the rule behind a topic.
type caption struct {
	topic Topic
	words string
}

// Start returns the round, freshly dealt. It has tips, whatever the game.
func (g *Guided) Start() *record.Record {
	r := g.start.Fork(position(g.start.Match))
	r.Help = record.HelpOn
	return r
}

// position returns where a match stands, as [rules.Match.Rewind] takes it.
func position(m *rules.Match) (round, moves int) {
	return m.Table().Round(), m.MoveCount()
}

// Captions names the rules that come up for the first time in a round's history,
// after so many of its events.
func (g *Guided) Captions(history []rules.Event, seen int) []string {
	topics := Topics(history)
	old, news := slices.Concat(topics[:seen]...), slices.Concat(topics[seen:]...)
	var words []string
	for _, c := range g.captions {
		if raises(news, c.topic) && !raises(old, c.topic) {
			words = append(words, c.words)
		}
	}
	return words
}
