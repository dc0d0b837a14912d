package coach

import (
	"fmt"

	"dominoes/internal/words"
	"dominoes/rules"
)

// The facts here hold on more than one shape of table.

// finishes says that a play ends the round in the player's favour.
type finishes struct {
	yesOrNo
	winning int // the points that reach the target; 0 for going out
	bonuses []rules.BonusEarned
	waits   bool // the others have their first turns to take before it ends
}

func findFinish(o *outcome) fact {
	gain := o.view.Gain(o.move)
	switch {
	case o.kept.IsEmpty() && o.move.Kind() == rules.KindTrain:
		return finishes{waits: !o.after.Over()}
	case !o.after.Over():
		return nil
	case o.kept.IsEmpty():
		return finishes{bonuses: o.bonuses()}
	case gain > 0 && o.after.Ahead(o.me):
		return finishes{winning: gain}
	default:
		return nil
	}
}

func (f finishes) clause(words.Cast) string {
	switch {
	case f.winning > 0:
		return fmt.Sprintf("scores %d, which wins the match", f.winning)
	case f.bonuses != nil:
		return "goes out, and earns " + earnings(f.bonuses)
	case f.waits:
		return "goes out, so the round ends after the first turns"
	default:
		return "goes out, ending the round"
	}
}

// shutsOut says that no tile which the next player could hold will fit.
type shutsOut struct {
	yesOrNo
	seat   rules.Seat
	wanted rules.Numbers // none on a table without open ends
	draws  bool
}

func findShutsOut(o *outcome) fact {
	next, ok := o.nextOpponent()
	if !ok || o.countPlayable(o.couldHold(next)) > 0 {
		return nil
	}
	return shutsOut{seat: next, wanted: o.after.Wanted(), draws: o.after.MayDraw()}
}

func (f shutsOut) clause(c words.Cast) string {
	switch {
	case f.wanted == 0:
		return fmt.Sprintf("leaves no place for any tile that %s could hold", c.Name(f.seat))
	case f.draws:
		return fmt.Sprintf("forces a draw from %s, who has no %s", c.Name(f.seat), f.wanted)
	default:
		return fmt.Sprintf("forces a pass from %s, who has no %s", c.Name(f.seat), f.wanted)
	}
}

// fewReplies says how many of the tiles that the next player could hold will fit.
type fewReplies struct {
	seat    rules.Seat
	fit, of int
}

func findFewReplies(o *outcome) fact {
	next, ok := o.nextOpponent()
	if !ok {
		return nil
	}
	tiles := o.couldHold(next)
	return fewReplies{next, o.countPlayable(tiles), tiles.Len()}
}

func (f fewReplies) strength() int     { return -f.fit }
func (fewReplies) superlative() string { return "fewest" }

func (f fewReplies) clause(c words.Cast) string {
	return fmt.Sprintf("leaves room for %d of the %s that %s could hold", f.fit, words.Count(f.of, "tile"), c.Name(f.seat))
}

// keepsNumbers says how many different numbers stay in the hand. The more there
// are, the less often the player is stuck.
type keepsNumbers struct{ count int }

func findKeepsNumbers(o *outcome) fact {
	if o.isLastTurn() {
		return nil
	}
	var numbers rules.Numbers
	for tile := range o.kept.All() {
		numbers |= tile.Numbers()
	}
	return keepsNumbers{numbers.Len()}
}

func (f keepsNumbers) strength() int { return f.count }

func (f keepsNumbers) clause(words.Cast) string {
	return fmt.Sprintf("keeps %s in your hand", words.Count(f.count, "different number"))
}

// shedsPips says what the tile would cost if it were left in the hand.
type shedsPips struct {
	pips    int
	inBlock bool // pips score nothing, and only decide who wins a block
}

func findShedsPips(o *outcome) fact {
	if pips := o.move.Tile().Pips(); pips > 0 {
		return shedsPips{pips, o.opts.Value(rules.OptionScore) == "round"}
	}
	return nil
}

func (f shedsPips) strength() int     { return f.pips }
func (shedsPips) superlative() string { return "most" }

func (f shedsPips) clause(words.Cast) string {
	if f.inBlock {
		return "sheds " + words.Count(f.pips, "pip") + " in case of a block"
	}
	return "sheds " + words.Count(f.pips, "pip")
}

// shedsBlank says that the tile is a double blank that carries a penalty.
type shedsBlank struct {
	yesOrNo
	cost int
}

func findShedsBlank(o *outcome) fact {
	tile := o.move.Tile()
	if cost := o.opts.Cost(tile); cost > tile.Pips() {
		return shedsBlank{cost: cost}
	}
	return nil
}

func (f shedsBlank) clause(words.Cast) string {
	return fmt.Sprintf("sheds the double blank, which costs %d if you are left with it", f.cost)
}

// shedsDouble says that the tile is a double.
type shedsDouble struct{ yesOrNo }

func findShedsDouble(o *outcome) fact {
	if o.move.Tile().IsDouble() && !o.isLastTurn() {
		return shedsDouble{}
	}
	return nil
}

func (shedsDouble) clause(words.Cast) string {
	return "gets rid of a double, which fits only one number"
}
