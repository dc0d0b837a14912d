package rules

// house holds every rule that varies between games or tables. A game's defaults
// fill it in, and its options may then change some of the fields.
type house struct {
	target      int
	rounds      int // 0 is no limit
	hand        int
	set         int  // the highest number
	twoSets     bool // of double-six
	teams       bool
	opening     opening
	winnerLeads bool
	drawing     drawing
	reserve     int  // tiles that are never drawn
	drawsOut    bool // passes block a round only once nothing can be drawn
	spinners    spinners
	total       int // the pips of a pair
	again       bool
	arms        int
	release     bool // a foot that cannot be finished counts as complete
	doubleBlank int
	descending  bool
	chain       bool
}

// An opening is a way to choose who starts a round.
type opening uint8

const (
	openHeaviest opening = iota // the highest double, or else the heaviest tile
	openDouble                  // the highest double, or else a new deal
	openLot                     // a draw before each round
	openRotation                // a draw before the first round, then each seat in turn
)

// drawing says how many tiles a player who cannot play takes.
type drawing uint8

const (
	drawOne drawing = iota
	drawUntil
	drawNever
)

// spinners says which doubles take four tiles.
type spinners uint8

const (
	spinAll spinners = iota
	spinFirst
	spinNone
)

// starter returns how a round's starter is chosen when no winner leads.
func (h *house) starter() opening {
	if h.descending {
		return openRotation
	}
	return h.opening
}

// tileCount returns the number of tiles in play.
func (h *house) tileCount() int {
	if h.twoSets {
		return 2 * doubleSixTiles
	}
	return (h.set + 1) * (h.set + 2) / 2
}

// dealable returns the number of tiles that can go into hands.
func (h *house) dealable() int {
	if h.descending {
		return h.tileCount() - 1
	}
	return h.tileCount()
}

// engine returns the double that is placed before a round is dealt, if any.
func (h *house) engine(round int) (Tile, bool) {
	if !h.descending {
		return 0, false
	}
	number := max(h.set+1-round, 0)
	return NewTile(number, number), true
}
