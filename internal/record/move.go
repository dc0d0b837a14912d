package record

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"dominoes/internal/text"
	"dominoes/rules"
)

// An AmbiguousError refuses a tile that has several places, when what was typed
// does not choose among them.
type AmbiguousError struct {
	Moves []rules.Move // the legal moves that may have been meant
}

func (e *AmbiguousError) Error() string {
	names := make([]string, len(e.Moves))
	for i, move := range e.Moves {
		names[i] = move.String()
	}
	last := len(names) - 1
	return fmt.Sprintf("say where %s goes: %s or %s", e.Moves[0].Tile(), strings.Join(names[:last], ", "), names[last])
}

// ParseMove reads one move, spelled in any way that a record may spell it, for
// the player whose view it is. An illegal move's error is a [rules.Refusal].
func ParseMove(v *rules.View, typed string) (rules.Move, error) {
	item := respellMoves(v.Options().Game(), typed)
	if item == "" {
		return rules.Move{}, errors.New("no move was typed")
	}
	move, err := parseItem(item, v.Options().Game(), func() *rules.Table { return &v.Table })
	if ambiguous, ok := errors.AsType[*AmbiguousError](err); ok {
		err = cmp.Or(v.Check(ambiguous.Moves[0]), err) // The tile may not be theirs at all.
	}
	if err != nil {
		return rules.Move{}, err
	}
	if refusal := v.Check(move); refusal != nil {
		return place(move, v.Legal(), refusal)
	}
	return move, nil
}

// onThe is what the screen puts between a tile and the end that it goes on.
var onThe = regexp.MustCompile(`\bon(to)? +(the\b)?`)

// respellMoves is [respell] for the moves of a game. On a line or a tree,
// "6-3 on the 6" becomes "6-3@6".
func respellMoves(game *rules.Game, s string) string {
	if s = text.Fold(s); game.Shape() == rules.ShapeLayout && strings.Contains(s, "on") {
		s = onThe.ReplaceAllString(s, "@")
	}
	return respell(s)
}

// parseItem reads a respelled move. On a line or a tree, a number after the @ is
// that of an open end. Only then does it ask for the table, which is costly to copy.
func parseItem(item string, game *rules.Game, table func() *rules.Table) (rules.Move, error) {
	name, end, _ := strings.Cut(item, "@")
	if game.Shape() != rules.ShapeLayout || !isNumber(end) {
		return rules.ParseMove(item)
	}
	tile, err := rules.ParseTile(name)
	if err != nil {
		return rules.Move{}, err
	}
	number, _ := strconv.Atoi(end) // Too many digits give the largest int.
	if number != tile.High() && number != tile.Low() {
		return rules.Move{}, fmt.Errorf("%s cannot go on a %.20s: it has none", tile, end)
	}
	return onNumber(table(), tile, number)
}

// onNumber lays a tile on the open end that shows a number. Of several that are
// alike it takes that of the lowest tile, and records rely on this.
func onNumber(t *rules.Table, tile rules.Tile, number int) (rules.Move, error) {
	ends := slices.DeleteFunc(slices.Collect(t.Layout().Ends()), func(e rules.End) bool { return e.Number != number })
	if len(ends) == 0 {
		return rules.Move{}, fmt.Errorf("no open end shows a %d", number)
	}
	if foot, ok := t.Layout().Foot(); ok && foot.Double.Has(number) {
		return rules.JoinMove(tile, foot.Double), nil
	} else if ok {
		ends = ends[:1] // None may be used, and the engine will say why.
	}
	slices.SortFunc(ends, func(a, b rules.End) int { return cmp.Compare(a.Tile, b.Tile) })
	moves, same := make([]rules.Move, len(ends)), true
	for i, e := range ends {
		moves[i], same = rules.JoinMove(tile, e.Tile), same && alike(t.Options(), e, ends[0])
	}
	if !same {
		return rules.Move{}, &AmbiguousError{moves}
	}
	return moves[0], nil
}

// alike reports whether the choice between two ends with one number makes no
// difference to the game.
func alike(o *rules.Options, a, b rules.End) bool {
	return a.Free == b.Free && (!o.Has(rules.TraitCount) || a.Tile.IsDouble() == b.Tile.IsDouble())
}

// place gives a refused move a second chance: a tile that was named alone goes
// to its place, if it has just one.
func place(move rules.Move, legal []rules.Move, refusal error) (rules.Move, error) {
	var places []rules.Move
	for _, m := range legal {
		if move.Kind() == rules.KindLead && m.Lays() && m.Tile() == move.Tile() {
			places = append(places, m)
		}
	}
	switch len(places) {
	case 0:
		return rules.Move{}, refusal
	case 1:
		return places[0], nil
	default:
		return rules.Move{}, &AmbiguousError{places}
	}
}
