package record

import (
	"errors"
	"fmt"
	"strings"

	"dominoes/internal/notes"
	"dominoes/rules"
)

// unseenHand is what a record has in place of the tiles of a hand that was not seen.
const unseenHand = "?"

// isUnseen reports whether a hand's line has question marks alone, however many.
func isUnseen(l line) bool {
	typed := respell(l.rest)
	return strings.Contains(typed, unseenHand) && strings.Trim(typed, unseenHand+" -|:/") == ""
}

// beginNotes starts a round in which some hands were not seen.
func (rd *round) beginNotes() *Error {
	switch {
	case len(rd.Match.Log()) > 0:
		return rd.unseen.fail("a hand may be left out only in a record of one round")
	case rd.boneyard != nil:
		return rd.boneyard[0].fail("with a hand unseen there is no %q line: name each draw of a known hand, like draw=5-4", rd.boneyard[0].keyword)
	case rd.lead.number == 0 && CanNote(rd.Match.Options().Game()) == nil:
		return rd.start.fail(`with a hand unseen, say who starts: add a line like "lead 1"`)
	}
	var err error
	if rd.Notes, err = notes.Begin(rd.Match, rd.Names(), rd.deal.Hands, rd.deal.Lead); err != nil {
		return rd.blame(err, rd.lead)
	}
	return nil
}

// CanNote says why a game's records cannot leave a hand out, or returns nil.
func CanNote(game *rules.Game) error {
	if shape := game.Shape(); shape != rules.ShapeLayout && shape != rules.ShapeTrains {
		return fmt.Errorf("%s cannot be followed from one hand: notes are for the games in which tiles are joined end to end", game)
	}
	return nil
}

// parseEntry is [parseItem] for a move that may be a draw with its tile.
func parseEntry(item string, game *rules.Game, table func() *rules.Table) (notes.Entry, error) {
	if name, named := strings.CutPrefix(item, "draw="); named {
		tile, err := rules.ParseTile(name)
		return notes.Drew(tile), err
	}
	move, err := parseItem(item, game, table)
	return notes.Entry{Move: move}, err
}

// checkDraw refuses a legal draw that names another tile than the boneyard's next.
func checkDraw(m *rules.Match, named rules.Tile) error {
	events, err := m.Round().Play(rules.DrawMove())
	if err != nil {
		return nil //nolint:nilerr // The match will refuse it too.
	}
	if drew, _ := events[0].(rules.Drew); drew.Tile != named {
		return fmt.Errorf("the next tile of the boneyard is %s", drew.Tile)
	}
	return nil
}

// Note returns some notes after one more move, spelled in any way that a record may
// spell it. Its error names whoever is to move, from the names of the seats.
func Note(n *notes.Round, names []string, typed string) (*notes.Round, error) {
	item := respellMoves(n.Table().Options().Game(), typed)
	if item == "" {
		return nil, errors.New("no move was typed")
	}
	return noteItem(n, names, item)
}

func noteItem(n *notes.Round, names []string, item string) (*notes.Round, error) {
	table := n.Table()
	entry, err := parseEntry(item, table.Options().Game(), n.Table)
	if err != nil {
		return nil, err
	}
	next, err := n.Play(entry)
	if errors.As(err, new(rules.NeedsPlace)) {
		if entry.Move, err = place(entry.Move, n.Places(entry.Move.Tile()), err); err == nil {
			next, err = n.Play(entry)
		}
	}
	return next, refuse(item, names, table.Turn(), err)
}
