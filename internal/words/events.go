package words

import (
	"cmp"
	"fmt"
	"strings"

	"dominoes/rules"
)

// Events tells what happened, in a sentence for each move or run of draws and
// one for each consequence worth knowing. The end of a round is left to
// [Cast.Result].
//
// It never names a tile of Concentration that may be face down again: a log must
// not do the remembering. [Cast.TurnedUp] says that while the tile is up.
func (c Cast) Events(events []rules.Event) []string {
	var sentences []string
	var laid rules.Tile
	for len(events) > 0 {
		if e, ok := events[0].(rules.Laid); ok {
			laid = e.Move.Tile()
		}
		sentence, used := c.tell(events, laid)
		if sentence != "" {
			sentences = append(sentences, sentence)
		}
		events = events[used:]
	}
	return sentences
}

// tell words the first event along with those that belong in its sentence, and
// returns how many that is. laid is the tile laid last.
func (c Cast) tell(events []rules.Event, laid rules.Tile) (sentence string, used int) {
	switch e := events[0].(type) {
	case rules.Laid:
		return c.laid(e, events)
	case rules.Drew:
		if e.Refill {
			return "", 1
		}
		return c.stuck(e.Seat, events)
	case rules.Passed:
		return c.stuck(e.Seat, events)
	case rules.TrainEnded:
		if e.Double == laid {
			return c.trainEnded(e, "it"), 1
		}
		return c.trainEnded(e, "the "+e.Double.String()), 1
	default:
		return c.single(e), 1
	}
}

// next reports whether events[*used] is an E, and steps over it if so.
func next[E rules.Event](events []rules.Event, used *int) (event E, ok bool) {
	if *used < len(events) {
		if event, ok = events[*used].(E); ok {
			*used++
		}
	}
	return event, ok
}

func (c Cast) laid(e rules.Laid, events []rules.Event) (string, int) {
	var deed string
	switch {
	case e.Move.Kind() == rules.KindLead:
		deed = "led " + e.Move.Tile().String()
	case e.Move.Kind() == rules.KindTrain && e.Move.Train().Owner() == e.Seat && e.Seat != c.You:
		deed = "played " + e.Move.Tile().String() + " on their own train"
	default:
		deed = "played " + c.placement(e.Move)
	}
	used := 1
	count, counted := next[rules.Counted](events, &used)
	if score, ok := next[rules.Scored](events, &used); ok {
		deed += " and scored " + Count(score.Points, "point")
		if len(count.Terms) == 1 {
			deed += " (a count of " + Ends(count) + ")"
		} else if counted {
			deed += " (" + Ends(count) + ")"
		}
	}
	if _, ok := next[rules.DoubleCovered](events, &used); ok {
		deed += ", covering the double"
	}
	return c.subject(e.Seat) + " " + deed + ".", used
}

// stuck words a run of draws, and the pass that may end it.
func (c Cast) stuck(seat rules.Seat, events []rules.Event) (string, int) {
	var deeds, shown []string
	used := 0
	for {
		drew, ok := next[rules.Drew](events, &used)
		if !ok {
			break
		}
		if !drew.Hidden {
			shown = append(shown, drew.Tile.String())
		}
	}
	switch {
	case used == 0:
	case len(shown) == used && used <= 3:
		deeds = append(deeds, "drew "+strings.Join(shown, ", "))
	case used == 1:
		deeds = append(deeds, "drew a tile")
	default:
		deeds = append(deeds, "drew "+Count(used, "tile"))
	}
	if _, ok := next[rules.Passed](events, &used); ok {
		if _, ok := next[rules.Eliminated](events, &used); ok {
			return c.single(rules.Eliminated{Seat: seat}), used
		}
		deeds = append(deeds, "passed")
	}
	if _, ok := next[rules.MarkerPlaced](events, &used); ok {
		deeds = append(deeds, "took a marker")
	}
	return c.subject(seat) + " " + List(deeds) + ".", used
}

// single words an event that stands alone, or returns "" for one best unsaid.
func (c Cast) single(event rules.Event) string {
	switch e := event.(type) {
	case rules.Started:
		return c.started(e)
	case rules.EnginePlaced:
		return fmt.Sprintf("This round opens with %s.", e.Tile)
	case rules.Scored:
		return fmt.Sprintf("%s scored %s.", c.subject(e.Seat), Count(e.Points, "point"))
	case rules.BonusEarned:
		return fmt.Sprintf("%s! %s earned %s.", Capital(bonuses[e.Cause].name), c.subject(e.Seat), Count(e.Points, "point"))
	case rules.LoveBroken:
		return "Love is broken!"
	case rules.WonToLove:
		if e.Total == sixLove {
			return "Six-love!"
		}
		return "Won to love!"
	case rules.FootOpened:
		if e.Foot.Opening {
			return fmt.Sprintf("The opening %s needs %s.", e.Foot.Double, Count(e.Foot.Needs, "tile"))
		}
		return fmt.Sprintf("Chicken foot! %s needs %s.", e.Foot.Double, Count(e.Foot.Needs, "toe"))
	case rules.FootStuck:
		return "It can never be finished: " + tilesLeft(e) + "."
	case rules.FootClosed:
		if e.Released {
			return fmt.Sprintf("No %d is left, so %s counts as finished.", e.Double.High(), e.Double)
		}
		return fmt.Sprintf("%s is finished: every end is open.", e.Double)
	case rules.MarkerLifted:
		return "The marker came off " + c.Train(rules.TrainOf(e.Seat)) + "."
	case rules.DoubleOpened:
		return fmt.Sprintf("The %s must be covered.", e.Double)
	case rules.MoveEarned:
		return "The double earns " + c.object(e.Seat) + " another move."
	case rules.HandEmptied:
		return c.subject(e.Seat) + " went out: the round ends once everyone has had a first turn."
	case rules.ChainEnded:
		return c.subject(e.Seat) + " ended the chain."
	case rules.FoundationLaid:
		return "The foundation is complete: now build on top."
	case rules.CutOff:
		return "Cut off for good: " + Cells(e.Cells) + "."
	case rules.Eliminated:
		return c.subject(e.Seat) + " had no tile to match two level cells: eliminated."
	case rules.Paired:
		return fmt.Sprintf("%s took %s and %s.", c.subject(e.Seat), e.Tiles[0], e.Tiles[1])
	case rules.Missed:
		return c.subject(e.Seat) + " found no pair."
	default:
		return ""
	}
}

// sixLove is the total that gives a win to love its name.
const sixLove = 6

// trainEnded takes the words for the double, which need not be the tile just laid.
func (c Cast) trainEnded(e rules.TrainEnded, double string) string {
	return fmt.Sprintf("No %d is left to cover %s, so %s ends there.", e.Double.High(), double, c.Train(e.Train))
}

func (c Cast) started(e rules.Started) string {
	starts := c.does(e.Seat, "start")
	switch e.Why {
	case rules.HighestDouble:
		return starts + ", holding the highest double."
	case rules.HeaviestTile:
		return starts + " with the heaviest tile, as nobody has a double."
	case rules.NextInTurn:
		return starts + ": the start moves one seat each round."
	case rules.WonLastRound:
		return starts + ", having won the last round."
	}
	if len(e.Lot) == 0 {
		return starts + ", chosen by lot."
	}
	draws := make([]string, len(e.Lot))
	for i, draw := range e.Lot {
		draws[i] = draw.Tile.String() + " for " + c.object(draw.Seat)
	}
	return starts + ", having drawn most pips: " + strings.Join(draws, ", ") + "."
}

// TurnedUp says what the one or two tiles now face up in Concentration show, and
// what they come to, for a game in which a pair makes total.
func (c Cast) TurnedUp(up []rules.TurnedUp, total int) string {
	first := up[0]
	switch pips := first.Tile.Pips(); {
	case len(up) > 1:
		second := up[1]
		verdict := fmt.Sprintf("not %d.", total)
		if pips+second.Tile.Pips() == total {
			verdict = "a pair!"
		}
		return fmt.Sprintf("%s turned up %s on %s and %s on %s: %s, %s", c.subject(first.Seat),
			first.Tile, first.Cell, second.Tile, second.Cell, Sum([]int{pips, second.Tile.Pips()}), verdict)
	case pips > total:
		return fmt.Sprintf("%s turned up %s on %s, which is already more than %d.", c.subject(first.Seat), first.Tile, first.Cell, total)
	default:
		return fmt.Sprintf("%s turned up %s on %s: its partner has %s.", c.subject(first.Seat), first.Tile, first.Cell, Count(total-pips, "pip"))
	}
}

// Preview says what a move would lead to, from the events of [rules.View.Preview].
// It reports whether that is a warning, and is empty if there is nothing to say.
func (c Cast) Preview(events []rules.Event) (clause string, warning bool) {
	var parts []string
	var laid rules.Tile
	earns := "earns " // said once, however many bonuses there are
	for _, event := range events {
		switch e := event.(type) {
		case rules.Laid:
			laid = e.Move.Tile()
		case rules.BonusEarned:
			parts, earns = append(parts, fmt.Sprintf("%s%d for %s", earns, e.Points, bonuses[e.Cause].deed)), ""
		case rules.MoveEarned:
			parts = append(parts, "earns another move")
		case rules.Counted:
			parts = append(parts, "counts "+Ends(e))
		case rules.Scored:
			parts = append(parts, "scores "+Count(e.Points, "point"))
		case rules.FootOpened:
			parts = append(parts, "needs "+Count(e.Foot.Needs, "tile")+" on it")
		case rules.FootStuck:
			return "can never be finished: " + tilesLeft(e), true
		case rules.MarkerLifted:
			parts = append(parts, "lifts your marker")
		case rules.DoubleOpened:
			if e.Double == laid {
				parts = append(parts, "must then be covered")
			} else {
				parts = append(parts, "leaves the "+e.Double.String()+" to be covered")
			}
		case rules.TrainEnded:
			if e.Double == laid {
				parts = append(parts, "ends that train")
			} else {
				parts = append(parts, "ends "+c.Train(e.Train))
			}
		case rules.CutOff:
			parts = append(parts, "cuts off "+Cells(e.Cells))
		}
	}
	return List(parts), false
}

func tilesLeft(e rules.FootStuck) string {
	number := Number(e.Foot.Double.High())
	switch e.Left {
	case 0:
		return fmt.Sprintf("no tile with %s is left", number)
	case 1:
		return fmt.Sprintf("only one tile with %s is left", number)
	default:
		return fmt.Sprintf("only %d tiles with %s are left", e.Left, number)
	}
}

// Cells lists cells, like "c4 and d4".
func Cells(cells []rules.Cell) string {
	names := make([]string, len(cells))
	for i, cell := range cells {
		names[i] = cell.String()
	}
	return List(names)
}

// Skipped says who drew how many tiles in a run of forced moves.
func (c Cast) Skipped(steps []rules.Step) string {
	if len(steps) == 0 {
		return "There is nothing forced to skip."
	}
	drew := make([]int, len(c.Names))
	for _, step := range steps {
		if step.Move == rules.DrawMove() {
			drew[step.Seat]++
		}
	}
	var tally []string
	for seat, tiles := range drew {
		if tiles > 0 {
			tally = append(tally, fmt.Sprintf("%s drew %d", c.Names[seat], tiles))
		}
	}
	return fmt.Sprintf("Skipped %s: %s.", Count(len(steps), "forced move"), cmp.Or(List(tally), "nobody drew"))
}
