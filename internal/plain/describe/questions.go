package describe

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"dominoes/internal/notebook"
	"dominoes/internal/puzzle"
	"dominoes/internal/words"
)

// Puzzle tells a puzzle's round so far, sets its question, and lists its moves.
func Puzzle(p *puzzle.Puzzle) []string {
	view, cast := p.View(), p.Cast()
	lines := append([]string{"", p.Title() + "."}, Sides(view, cast)...)
	if p.Hand() == nil {
		var seen []string
		for _, up := range p.Seen() {
			seen = append(seen, up.Cell.String()+" is "+up.Tile.String())
		}
		lines = append(lines, fmt.Sprintf("A pair makes %d. Seen so far: %s.", view.Options().PairTotal(), cmp.Or(words.List(seen), "none")), p.Situation())
	} else {
		lines = slices.Concat(lines, Events(cast, view, 0), Table(view, cast), []string{"Your hand: " + Tiles(p.Hand())})
	}
	return slices.Concat(lines, []string{p.Question()}, Moves(view, cast, false))
}

// NextEntry asks for whatever a notebook takes next.
func NextEntry(book *notebook.Notebook) string {
	view := book.View()
	if _, goesOn := book.Next(); goesOn {
		return "Type next to follow the next round, undo, or quit:"
	} else if view.Over() {
		return "Type undo, or quit:"
	}
	turn, possible := book.Cast().Turn(view.Turn()), book.Notes().Possible()
	switch last := possible[len(possible)-1]; {
	case last.Named:
		return turn + " Nothing fits: draw, and type the tile that you drew:"
	case view.Turn() == view.Seat():
		return fmt.Sprintf("%s Type your move, one of %s:", turn, strings.Trim(fmt.Sprint(possible), "[]"))
	case last.Move.Lays():
		return turn + " Type the tile played:"
	default:
		return fmt.Sprintf("%s Type the tile played, or %s:", turn, last)
	}
}
