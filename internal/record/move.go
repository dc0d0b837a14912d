package record

import (
	"errors"
	"fmt"
	"strings"

	"dominoes/rules"
)

// An AmbiguousError refuses a tile that was named without a place, and has
// several.
type AmbiguousError struct {
	Moves []rules.Move // the tile's legal moves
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
	item := respell(typed)
	if item == "" {
		return rules.Move{}, errors.New("no move was typed")
	}
	move, err := rules.ParseMove(item)
	if err != nil {
		return rules.Move{}, err
	}
	if refusal := v.Check(move); refusal != nil {
		return place(move, v.Legal(), refusal)
	}
	return move, nil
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
