package rules

// An Event is something that happened in a round. Only this package's types are
// events, and later releases may add more.
//
// The first event of a move is the move itself: [Laid], [Drew], [Passed],
// [ChainEnded] or [TurnedUp]. Its consequences follow.
type Event interface{ event() }

// A StartReason says why a seat starts a round.
type StartReason uint8

// The reasons for starting.
const (
	HighestDouble StartReason = iota // and must lead it
	HeaviestTile                     // with no double dealt; and must lead it
	DrawnByLot
	NextInTurn // after the last round's starter
	WonLastRound
)

// String says what the starter has done, like "holds the highest double".
func (r StartReason) String() string {
	switch r {
	case HighestDouble:
		return "holds the highest double"
	case HeaviestTile:
		return "holds the heaviest tile"
	case DrawnByLot:
		return "won the draw"
	case NextInTurn:
		return "is next in turn"
	default:
		return "won the last round"
	}
}

// Started says who has the first move of a round, and why.
type Started struct {
	Seat Seat
	Why  StartReason
	Lot  []LotDraw // if the deal came with one
}

// EnginePlaced says that a double was set out before the deal.
type EnginePlaced struct{ Tile Tile }

// Laid says that a player laid a tile.
type Laid struct {
	Seat Seat
	Move Move
}

// Drew says that a player took a tile from the boneyard.
type Drew struct {
	Seat   Seat
	Tile   Tile // unless Hidden
	Hidden bool
	Lacked Numbers // none of the tiles held before showed these
	Refill bool    // it replaces a tile just laid, and is no move of its own
}

// Passed says that a player could neither play nor draw.
type Passed struct {
	Seat   Seat
	Lacked Numbers // none of the tiles held showed these
}

// Counted gives the count of the open ends after a play in Five-Up.
type Counted struct {
	Terms   []int  // what each end that counts adds
	Doubles []Tile // the doubles among those ends, each of whose terms is both its halves
}

// Scored says that a play earned points on the spot.
type Scored struct {
	Seat   Seat
	Points int
}

// BonusEarned says that a move brought a bonus, for one of [Options.Bonuses]. Its
// seat is the mover's, except that a first pass pays the starter.
type BonusEarned struct {
	Seat   Seat
	Cause  Cause
	Points int
}

// FootOpened says that a double needs tiles before any other end may be used.
type FootOpened struct{ Foot Foot }

// FootStuck says that too few tiles are left to finish the foot just opened, so
// that the round will be blocked unless someone goes out.
type FootStuck struct {
	Foot Foot
	Left int // tiles of its number that are off the table
}

// FootClosed says that a foot is complete, and every end may be used again.
type FootClosed struct {
	Double   Tile
	Released bool // it is short of toes, but its number has run out
}

// MarkerPlaced says that a player's train is now open to everyone.
type MarkerPlaced struct{ Seat Seat }

// MarkerLifted says that a player's train is theirs alone again.
type MarkerLifted struct{ Seat Seat }

// DoubleOpened says that a double must be covered before any other play.
type DoubleOpened struct {
	Double Tile
	Train  Train
}

// DoubleCovered says that an open double has been answered.
type DoubleCovered struct{ Double Tile }

// MoveEarned says that, with doubles=free, a double gives its player another move.
type MoveEarned struct{ Seat Seat }

// HandEmptied says that, with start=together, a player has laid their last tile,
// and the round will end once the others have had their first turns.
type HandEmptied struct{ Seat Seat }

// TrainEnded says that a double ends a train, as no tile is left to cover it.
type TrainEnded struct {
	Double Tile
	Train  Train
}

// ChainEnded says that a player has finished their opening chain.
type ChainEnded struct{ Seat Seat }

// FoundationLaid says that the board is covered, and building may begin.
type FoundationLaid struct{}

// CutOff says that cells can never be covered again.
type CutOff struct{ Cells []Cell }

// Eliminated says that a player who could not place a tile has left the round.
type Eliminated struct{ Seat Seat }

// TurnedUp says that a player showed everyone a tile of the grid.
type TurnedUp struct {
	Seat Seat
	Cell Cell
	Tile Tile
}

// Paired says that a player took the two tiles just turned up.
type Paired struct {
	Seat  Seat
	Cells [2]Cell
	Tiles [2]Tile
}

// Missed says that the two tiles just turned up are no pair, and are face down
// again.
type Missed struct {
	Seat  Seat
	Cells [2]Cell
	Tiles [2]Tile
}

// RoundEnded gives the account of the round.
type RoundEnded struct{ Result Result }

// LoveBroken says that, with love=yes, the round left no side on 0, and so all
// totals have returned there.
type LoveBroken struct{}

// WonToLove says that, with love=yes, a side has reached the target with all its
// opponents on 0: a six-love, if its total is six.
type WonToLove struct{ Total int }

// TieBreak says that the target was reached with opponents level in first place,
// so another round is played.
type TieBreak struct{}

// MatchEnded names the seats that won the match.
type MatchEnded struct{ Winners []Seat }

func (Started) event()        {}
func (EnginePlaced) event()   {}
func (Laid) event()           {}
func (Drew) event()           {}
func (Passed) event()         {}
func (Counted) event()        {}
func (Scored) event()         {}
func (BonusEarned) event()    {}
func (FootOpened) event()     {}
func (FootStuck) event()      {}
func (FootClosed) event()     {}
func (MarkerPlaced) event()   {}
func (MarkerLifted) event()   {}
func (DoubleOpened) event()   {}
func (DoubleCovered) event()  {}
func (MoveEarned) event()     {}
func (HandEmptied) event()    {}
func (TrainEnded) event()     {}
func (ChainEnded) event()     {}
func (FoundationLaid) event() {}
func (CutOff) event()         {}
func (Eliminated) event()     {}
func (TurnedUp) event()       {}
func (Paired) event()         {}
func (Missed) event()         {}
func (RoundEnded) event()     {}
func (LoveBroken) event()     {}
func (WonToLove) event()      {}
func (TieBreak) event()       {}
func (MatchEnded) event()     {}
