package coach

import (
	"fmt"

	"dominoes/internal/chain"
	"dominoes/internal/words"
	"dominoes/rules"
)

// The facts here are about trains.

// closesTrain says that a play lifts the player's marker.
type closesTrain struct{ yesOrNo }

func findClosesTrain(o *outcome) fact {
	if _, ok := findEvent[rules.MarkerLifted](o); ok {
		return closesTrain{}
	}
	return nil
}

func (closesTrain) clause(words.Cast) string { return "takes your marker off" }

// keepsRun gives tiles of the hand that can follow one another on the player's
// own train.
type keepsRun struct {
	tiles []rules.Tile
	own   bool // the play is on that train, and so the run's first step
}

func findKeepsRun(o *outcome) fact {
	own := rules.TrainOf(o.me)
	tiles := chain.Longest(o.kept, o.after.Trains().End(own))
	if len(tiles) == 0 {
		return nil
	}
	return keepsRun{tiles, o.move.Kind() == rules.KindTrain && o.move.Train() == own}
}

func (f keepsRun) strength() int { return len(f.tiles) }

func (f keepsRun) clause(words.Cast) string {
	switch {
	case len(f.tiles) == 1 && f.own:
		return fmt.Sprintf("can be followed by your %s", f.tiles[0])
	case len(f.tiles) == 1:
		return fmt.Sprintf("keeps the %s for your train", f.tiles[0])
	case f.own:
		return fmt.Sprintf("leads into a run of %d more from your hand", len(f.tiles))
	default:
		return fmt.Sprintf("keeps a run of %d for your train", len(f.tiles))
	}
}

// coversOwnDouble says that the player holds a tile for the move that their double
// earns, and so lays two tiles in one turn.
type coversOwnDouble struct {
	yesOrNo
	free bool // that move need not be on the double
}

func findCoversOwnDouble(o *outcome) fact {
	// A play can also leave an older double open for the next player.
	_, opened := findEvent[rules.DoubleOpened](o)
	_, free := findEvent[rules.MoveEarned](o)
	if (opened || free) && o.after.Turn() == o.me && o.countPlayable(o.kept) > 0 {
		return coversOwnDouble{free: free}
	}
	return nil
}

func (f coversOwnDouble) clause(words.Cast) string {
	if f.free {
		return "earns another move, for which you hold a tile"
	}
	return "earns another move, for which you hold a cover"
}

// stallsTrain says that a play leaves another's train on a number that they lack.
type stallsTrain struct {
	yesOrNo
	seat   rules.Seat
	number int
}

func findStallsTrain(o *outcome) fact {
	owner := o.move.Train().Owner()
	if o.move.Kind() != rules.KindTrain || owner == rules.NoSeat || o.opts.Allied(owner, o.me) {
		return nil
	}
	if end := o.after.Trains().End(o.move.Train()); o.couldHold(owner).Suit(end).IsEmpty() {
		return stallsTrain{seat: owner, number: end}
	}
	return nil
}

func (f stallsTrain) clause(c words.Cast) string {
	return fmt.Sprintf("leaves that train on %s, which %s lacks", words.Suit(f.number), c.Name(f.seat))
}
