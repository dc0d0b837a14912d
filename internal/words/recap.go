package words

import (
	"fmt"
	"slices"
	"strings"

	"dominoes/rules"
)

// A Recap is what a player missed while others had the keyboard. Each part is in the
// order that it happened, and nothing is in both.
type Recap struct {
	Yours  []string // what touches them: their train, their turns, a double that waits
	Others []string
}

// NewRecap tells whoever is to play what has happened since they last looked, and speaks
// to them as "you". It is told which moves are made for a player without the keyboard. It
// leaves out demands that have been met since, such as a double to be covered.
func NewRecap(view *rules.View, c Cast, unseen func(rules.Move) bool) Recap {
	seat := view.Turn()
	c.You = seat
	var recap Recap
	steps := view.Steps()
	missed := steps[lastLook(steps, seat, unseen):]
	if len(missed) == len(steps) {
		opening := view.History()
		for _, step := range steps {
			opening = opening[:len(opening)-len(step.Events)]
		}
		recap.Others = c.Events(opening)
	}
	drew := "" // the start of a sentence that a tile will end
	for len(missed) > 0 {
		run := missed[:runLength(missed)]
		missed = missed[len(run):]
		deeds, demands := sift(view, run)
		told := tellRun(c, run, deeds)
		if drew != "" {
			told[0], drew = drew+strings.TrimPrefix(told[0], c.subject(run[0].Seat)), ""
		}
		if run[len(run)-1].Move == rules.DrawMove() && len(told) == 1 && len(missed) > 0 && missed[0].Seat == run[0].Seat && missed[0].Move.Lays() {
			drew = strings.TrimSuffix(told[0], ".") + " and"
			continue
		}
		if touches(run[0], seat) {
			recap.Yours = append(recap.Yours, told...)
		} else {
			recap.Others = append(recap.Others, told...)
		}
		for _, demand := range demands {
			recap.Yours = append(recap.Yours, tellDemand(c, view, demand))
		}
	}
	return recap
}

// lastLook returns how many steps a seat has seen. Once it has the keyboard, it sees the
// rest of its turn.
func lastLook(steps []rules.Step, seat rules.Seat, unseen func(rules.Move) bool) (seen int) {
	for i, step := range steps {
		if step.Seat == seat && (!unseen(step.Move) || i > 0 && seen == i) {
			seen = i + 1
		}
	}
	return seen
}

// runLength returns how many of the first steps make one sentence: a player's tiles on
// one train, or their draws and the pass that ends them.
func runLength(steps []rules.Step) int {
	first := steps[0]
	for i, step := range steps {
		if step.Seat != first.Seat || step.Move.Lays() != first.Move.Lays() ||
			i > 0 && step.Move.Lays() && (!onTrain(first.Move, step.Move.Train()) || step.Move.Kind() != rules.KindTrain) {
			return i
		}
	}
	return len(steps)
}

func onTrain(m rules.Move, train rules.Train) bool {
	return m.Kind() == rules.KindTrain && m.Train() == train
}

// touches reports whether a step is a seat's own, or on its train.
func touches(step rules.Step, seat rules.Seat) bool {
	return step.Seat == seat || onTrain(step.Move, rules.TrainOf(seat))
}

// sift returns the events of some steps that are still worth telling, and apart from
// those the demands that still stand.
func sift(view *rules.View, steps []rules.Step) (deeds, demands []rules.Event) {
	for _, step := range steps {
		for _, event := range step.Events {
			switch e := event.(type) {
			case rules.DoubleOpened:
				if slices.Contains(view.Trains().OpenDoubles(), e.Train) && lastOn(view, e.Train) == e.Double {
					demands = append(demands, e)
				}
			case rules.FootOpened:
				if foot, open := view.Layout().Foot(); open && foot.Double == e.Foot.Double {
					demands = append(demands, rules.FootOpened{Foot: foot})
				}
			case rules.FootStuck:
				if foot, open := view.Layout().Foot(); open && foot.Double == e.Foot.Double {
					demands = append(demands, e)
				}
			case rules.ChainEnded, rules.MoveEarned:
			default:
				deeds = append(deeds, e)
			}
		}
	}
	return deeds, demands
}

// lastOn returns the tile at the end of a train.
func lastOn(view *rules.View, train rules.Train) (last rules.Tile) {
	for _, event := range view.History() {
		if e, ok := event.(rules.Laid); ok && onTrain(e.Move, train) {
			last = e.Move.Tile()
		}
	}
	return last
}

// tellDemand words a demand so that it can be read apart from the move that made it.
func tellDemand(c Cast, view *rules.View, event rules.Event) string {
	if e, ok := event.(rules.DoubleOpened); ok {
		if _, binds := view.Trains().OpenDouble(); !binds {
			return fmt.Sprintf("The %s on %s is open.", e.Double, c.Train(e.Train))
		}
		return fmt.Sprintf("The %s on %s must be covered.", e.Double, c.Train(e.Train))
	}
	return c.single(event)
}

// tellRun words the steps of one [runLength], given their events.
func tellRun(c Cast, steps []rules.Step, events []rules.Event) []string {
	const mostNamed = 3
	first, last := steps[0], steps[len(steps)-1]
	if len(steps) == 1 || !first.Move.Lays() {
		return c.Events(events)
	}
	where := c.Train(first.Move.Train())
	if first.Move.Train().Owner() == first.Seat {
		where = "their own train"
	}
	var tiles []string
	for _, step := range steps {
		tiles = append(tiles, step.Move.Tile().String())
	}
	deed := List(tiles) + " on " + where
	if len(tiles) > mostNamed {
		deed = fmt.Sprintf("%d tiles on %s, ending with %s", len(tiles), where, last.Move.Tile())
	}
	rest := slices.DeleteFunc(events, func(event rules.Event) bool { _, laid := event.(rules.Laid); return laid })
	return append([]string{c.subject(first.Seat) + " played " + deed + "."}, c.Events(rest)...)
}
