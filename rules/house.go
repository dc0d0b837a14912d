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
	lead        leading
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
	firstTurn   firstTurn
	freeDoubles bool // a double earns a move on any train
	lock        lock
	tie         tie
	takings     takings
	perFive     int // the points for each five of a count
	capicua     int
	chuchazo    int
	firstPass   int
	allPass     int
	prizes      bool
	love        bool
}

// An opening is a way to choose who starts a round.
type opening uint8

const (
	openHeaviest opening = iota // the highest double, or else the heaviest tile
	openDouble                  // the highest double, or else a new deal
	openLot                     // a draw before each round
	openRotation                // a draw before the first round, then each seat in turn
)

// leading says how a table departs from its game's opening.
type leading uint8

const (
	leadAsUsual leading = iota
	leadDouble          // openHeaviest, in every round
	leadLot             // openLot, in every round
	leadWinner          // the last round's winner, if there is one
	leadRotate          // after the first round, each seat in turn
)

// firstTurn says what a player lays on their first turn in Mexican Train.
type firstTurn uint8

const (
	firstOne firstTurn = iota
	firstChain
	firstTogether // a chain, as if everyone laid theirs at once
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

// opens returns how a round's starter is chosen when the last round does not say.
func (h *house) opens() opening {
	switch {
	case h.descending:
		return openRotation
	case h.lead == leadDouble:
		return openHeaviest
	case h.lead == leadLot:
		return openLot
	default:
		return h.opening
	}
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
