package coach

import (
	"fmt"

	"dominoes/internal/words"
	"dominoes/rules"
)

// The facts here are about a tower.

// cutsOff names the cells that can never be covered after a placement.
type cutsOff struct{ cells []rules.Cell }

func findCutsOff(o *outcome) fact {
	if e, ok := findEvent[rules.CutOff](o); ok {
		return cutsOff{e.Cells}
	}
	return nil
}

func (f cutsOff) strength() int { return len(f.cells) }

func (f cutsOff) clause(words.Cast) string { return "cuts off " + words.Cells(f.cells) }

// keepsPlacements counts the moves that the tiles kept have on the new board.
type keepsPlacements struct{ count int }

func findKeepsPlacements(o *outcome) fact {
	if o.after.Tower().SlotsLeft() > 0 {
		return nil // In the foundation, anything goes anywhere.
	}
	if count := len(o.plays(o.kept)); count > 0 {
		return keepsPlacements{count}
	}
	return nil
}

func (f keepsPlacements) strength() int     { return f.count }
func (keepsPlacements) superlative() string { return "most" }

func (f keepsPlacements) clause(words.Cast) string {
	return "leaves you " + words.Count(f.count, "placement")
}

// showsOwnNumbers counts the tiles kept that share a number with the one laid,
// blanks aside.
type showsOwnNumbers struct{ tiles int }

func findShowsOwnNumbers(o *outcome) fact {
	const blank = rules.Numbers(1)
	if tiles := o.kept.Showing(o.move.Tile().Numbers() &^ blank).Len(); tiles > 0 {
		return showsOwnNumbers{tiles}
	}
	return nil
}

func (f showsOwnNumbers) strength() int { return f.tiles }

func (f showsOwnNumbers) clause(words.Cast) string {
	return fmt.Sprintf("shows a number that is on %d more of your tiles", f.tiles)
}

// savesBlanks says that a placement spends none of the tiles with a blank.
type savesBlanks struct {
	yesOrNo
	tiles int
}

func findSavesBlanks(o *outcome) fact {
	if blanks := o.kept.Suit(0); !blanks.IsEmpty() && !o.move.Tile().Has(0) {
		return savesBlanks{tiles: blanks.Len()}
	}
	return nil
}

func (f savesBlanks) clause(words.Cast) string {
	if f.tiles == 1 {
		return "saves your wild tile for later"
	}
	return fmt.Sprintf("saves your %d wild tiles for later", f.tiles)
}
