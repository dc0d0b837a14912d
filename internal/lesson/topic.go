package lesson

import (
	"reflect"
	"slices"
	"strings"

	"dominoes/rules"
)

// A Topic is something that can come up in a round: the name of one of the engine's
// events, like "Drew", or that and a detail, like "Laid.double".
type Topic string

// covers reports whether other is this topic, or a detail of it.
func (t Topic) covers(other Topic) bool {
	return other == t || strings.HasPrefix(string(other), string(t)+".")
}

// raises reports whether a topic is among some that came up.
func raises(topics []Topic, topic Topic) bool { return slices.ContainsFunc(topics, topic.covers) }

// Topics returns what each event of a round's history brings up. An event that has
// details brings up only those.
func Topics(history []rules.Event) [][]Topic {
	t := topicReader{cells: map[rules.Cell]stacked{}, touches: map[rules.Tile]int{}}
	topics := make([][]Topic, len(history))
	for i, event := range history {
		name := Topic(reflect.TypeOf(event).Name())
		for _, detail := range t.details(event) {
			topics[i] = append(topics[i], name+"."+Topic(detail))
		}
		if topics[i] == nil {
			topics[i] = []Topic{name}
		}
	}
	return topics
}

// topicsOf returns what some events bring up, after a history.
func topicsOf(history, events []rules.Event) []Topic {
	return slices.Concat(Topics(slices.Concat(history, events))[len(history):]...)
}

// A topicReader follows a round, for the details that depend on what came before.
type topicReader struct {
	cells   map[rules.Cell]stacked
	touches map[rules.Tile]int
	feet    bool // doubles have toes here, and no tips
}

// A stacked is what is on top of a cell of a tower.
type stacked struct {
	number int
	by     rules.Move
}

var (
	endings = map[rules.Ending]string{
		rules.WentOut: "out", rules.Blocked: "blocked", rules.LastStanding: "standing", rules.NoPairsLeft: "pairs", rules.ReachedTarget: "target",
	}
	bonuses = map[rules.Cause]string{
		rules.CauseFirstPass: "first-pass", rules.CauseFirstPassTwice: "first-pass", rules.CauseAllPass: "all-pass",
		rules.CauseCapicua: "capicua", rules.CauseChuchazo: "chuchazo",
	}
)

// details returns what sets an event apart from others of its type.
func (t *topicReader) details(event rules.Event) []string {
	switch e := event.(type) {
	case rules.Laid:
		if e.Move.Kind() == rules.KindStack {
			return t.stack(e.Move)
		}
		return t.lay(e.Seat, e.Move)
	case rules.Drew:
		if e.Refill {
			return []string{"refill"}
		}
	case rules.FootOpened:
		if t.feet = true; e.Foot.Opening {
			return []string{"opening"}
		}
		return []string{"later"}
	case rules.BonusEarned:
		return []string{bonuses[e.Cause]}
	case rules.RoundEnded:
		return []string{endings[e.Result.Ending]}
	}
	return nil
}

func (t *topicReader) lay(seat rules.Seat, m rules.Move) (details []string) {
	switch {
	case m.Kind() == rules.KindLead:
		return []string{"lead"}
	case m.Kind() == rules.KindJoin:
		details = []string{"join"}
		t.touches[m.Tile()]++
		if t.touches[m.Onto()]++; t.touches[m.Onto()] > 2 && !t.feet {
			details = append(details, "tip")
		}
	case m.Train() == rules.Mexican:
		details = []string{"mexican"}
	case m.Train() == rules.TrainOf(seat):
		details = []string{"own"}
	default:
		details = []string{"other"}
	}
	if m.Tile().IsDouble() {
		details = append(details, "double")
	}
	return details
}

func (t *topicReader) stack(m rules.Move) []string {
	high, low := m.Cells()
	underHigh, built := t.cells[high]
	underLow := t.cells[low]
	t.cells[high], t.cells[low] = stacked{m.Tile().High(), m}, stacked{m.Tile().Low(), m}
	if !built {
		return []string{"foundation"}
	}
	details := []string{"stack"}
	if underHigh.by != underLow.by {
		details = append(details, "bridge")
	}
	if underHigh.number != m.Tile().High() || underLow.number != m.Tile().Low() {
		details = append(details, "wild")
	}
	return details
}
