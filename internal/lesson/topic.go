package lesson

import (
	"reflect"
	"slices"

	"dominoes/rules"
)

// raises reports whether any of some events has a topic. A topic is the name of
// an event's type, like "Laid", or that and a detail, like "Laid.double".
func raises(events []rules.Event, topic string) bool {
	return slices.ContainsFunc(events, func(event rules.Event) bool {
		name := reflect.TypeOf(event).Name()
		return topic == name || slices.ContainsFunc(details(event), func(d string) bool { return topic == name+"."+d })
	})
}

// details returns what sets an event apart from others of its type.
func details(event rules.Event) []string {
	var found []string
	note := func(detail string, holds bool) {
		if holds {
			found = append(found, detail)
		}
	}
	switch e := event.(type) {
	case rules.Laid:
		tile, onTrain := e.Move.Tile(), e.Move.Kind() == rules.KindTrain
		note("lead", e.Move.Kind() == rules.KindLead)
		note("join", e.Move.Kind() == rules.KindJoin)
		note("double", tile.IsDouble() && e.Move.Kind() != rules.KindLead)
		note("blank", tile.Has(0))
		note("own", onTrain && e.Move.Train() == rules.TrainOf(e.Seat))
		note("mexican", onTrain && e.Move.Train() == rules.Mexican)
		note("other", onTrain && e.Move.Train() != rules.Mexican && e.Move.Train() != rules.TrainOf(e.Seat))
	case rules.FootOpened:
		note("opening", e.Foot.Opening)
		note("later", !e.Foot.Opening)
	case rules.RoundEnded:
		note("out", e.Result.Ending == rules.WentOut)
		note("blocked", e.Result.Ending == rules.Blocked)
	}
	return found
}
