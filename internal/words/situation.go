package words

import (
	"fmt"
	"slices"

	"dominoes/rules"
)

// Turn says whose turn it is, like "Your turn." or "Ada's turn.".
func (c Cast) Turn(seat rules.Seat) string {
	if seat == c.You {
		return "Your turn."
	}
	return c.Name(seat) + "'s turn."
}

// Situation tells a viewer whose turn it is what they have to do.
func (c Cast) Situation(view *rules.View) string {
	task := task(view)
	if doubles := c.Doubles(view.Trains()); doubles != "" && task != "" {
		return doubles + " " + task
	}
	return task
}

// Doubles says how open doubles bear on a move, where that is more than having one
// to cover.
func (c Cast) Doubles(trains *rules.Trains) string {
	open := len(trains.OpenDoubles())
	switch oldest, binds := trains.OpenDouble(); {
	case trains.MovesAgain():
		return "Your double earns another move."
	case binds && open > 1:
		return fmt.Sprintf("The oldest double is first, on %s.", c.Train(oldest))
	case !binds && open > 0:
		return "Doubles can wait."
	default:
		return ""
	}
}

func task(view *rules.View) string {
	legal := view.Legal()
	switch {
	case len(legal) == 0:
		return ""
	case view.Options().Has(rules.TraitPairs):
		return fmt.Sprintf("Turn up two tiles whose pips total %d.", view.Options().PairTotal())
	case slices.Contains(legal, rules.DoneMove()) && len(legal) > 1:
		return "Go on with your chain, or say that you are done."
	case legal[0] == rules.DoneMove():
		return "Nothing more fits your chain, so you are done."
	case legal[0].Lays():
		return "Choose a tile."
	case view.Options().Has(rules.TraitElimination) && view.Held(view.Seat()) == 0:
		return "You have no tiles left, so you must pass, and are eliminated."
	case view.Options().Has(rules.TraitElimination):
		return "None of your tiles matches two level cells: you must pass, and are eliminated."
	}
	lack := fmt.Sprintf("You have no %s", view.Wanted())
	if view.Wanted().Len() > 4 || view.Wanted() == 0 {
		lack = "None of your tiles fits"
	}
	switch {
	case legal[0] == rules.DrawMove():
		return lack + ", so draw."
	case view.Drawable() > 0:
		return lack + " after drawing, so pass."
	default:
		return lack + " and cannot draw, so pass."
	}
}

// Undealt returns what a game calls its undealt tiles.
func Undealt(o *rules.Options) string {
	switch {
	case o.Has(rules.TraitDrawing):
		return "boneyard"
	case o.Has(rules.TraitRefill):
		return "stock"
	default:
		return "out of play"
	}
}
