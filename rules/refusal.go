package rules

import "fmt"

// A Refusal is the reason that a move is illegal. Its Error method gives the
// rule in a player's words. Only this package's types are refusals, and later
// releases may add more.
//
// A refusal may name tiles in the mover's hand, so show it only to them.
type Refusal interface {
	error
	refusal()
}

// NotPlaying refuses any move while no round is being played.
type NotPlaying struct{}

func (NotPlaying) Error() string { return "the round is over" }

// NotYourTurn refuses any move from a [View] whose seat is not to move.
type NotYourTurn struct{ Turn Seat }

func (r NotYourTurn) Error() string { return fmt.Sprintf("it is %s's turn", r.Turn) }

// ForeignMove refuses a kind of move that the game does not have.
type ForeignMove struct{ Game *Game }

func (r ForeignMove) Error() string {
	example := map[Shape]string{
		ShapeLayout: "4-2@6-2, a tile and the tile that it touches",
		ShapeTrains: "9-4@2 or 9-4@m, a tile and a train",
		ShapeTower:  "2-5@c4d4, a tile and two cells",
		ShapeGrid:   "b3, a tile to turn up",
	}
	return fmt.Sprintf("that is no move in %s: one looks like %s", r.Game, example[r.Game.Shape()])
}

// NotHeld refuses a tile that is not in the player's hand.
type NotHeld struct{ Tile Tile }

func (r NotHeld) Error() string { return fmt.Sprintf("%s is not in your hand", r.Tile) }

// MustLead refuses all but the tile that made a player the starter.
type MustLead struct{ Tile Tile }

func (r MustLead) Error() string {
	if r.Tile.IsDouble() {
		return fmt.Sprintf("the highest double opens the round: you must lead %s", r.Tile)
	}
	return fmt.Sprintf("nobody has a double, so the heaviest tile opens the round: you must lead %s", r.Tile)
}

// LeadFirst refuses all but a lead from a starter who may choose any tile.
type LeadFirst struct{}

func (LeadFirst) Error() string { return "the table is empty: lead any tile to begin" }

// NeedsPlace refuses a tile that is laid without saying where.
type NeedsPlace struct{ Tile Tile }

func (r NeedsPlace) Error() string { return fmt.Sprintf("say where %s goes", r.Tile) }

// Mismatch refuses a tile that has none of the numbers open where it was laid.
type Mismatch struct {
	Tile   Tile
	Wanted Numbers
}

func (r Mismatch) Error() string {
	return fmt.Sprintf("%s has no %s: touching halves must match", r.Tile, r.Wanted)
}

// MustPlay refuses a draw or a pass from a player who can play.
type MustPlay struct{ Fits TileSet }

func (r MustPlay) Error() string {
	var example Tile
	for example = range r.Fits.All() {
		break
	}
	return fmt.Sprintf("%s fits, and a player who can play must play", example)
}

// MustDraw refuses a pass from a player who has yet to draw.
type MustDraw struct{}

func (MustDraw) Error() string { return "you must draw: passing is only for a player who cannot" }

// NoDrawing refuses a draw in a game where that is never a move.
type NoDrawing struct{}

func (NoDrawing) Error() string {
	return "nobody chooses to draw in this game: a player who cannot play passes"
}

// DrewAlready refuses a second draw where a player takes just one tile.
type DrewAlready struct{}

func (DrewAlready) Error() string { return "you draw only one tile: it does not fit, so pass" }

// BoneyardEmpty refuses a draw when there is nothing to take.
type BoneyardEmpty struct {
	Reserved int // tiles that are left, but are never drawn
}

func (r BoneyardEmpty) Error() string {
	if r.Reserved > 0 {
		return "what is left of the boneyard is never drawn, so pass"
	}
	return "the boneyard is empty, so pass"
}

// NotOpen refuses a tile laid against one that has no free side, or is not on
// the table at all.
type NotOpen struct {
	Onto    Tile
	OnTable bool
}

func (r NotOpen) Error() string {
	if r.OnTable {
		return fmt.Sprintf("%s has no free side: a tile goes on an open end", r.Onto)
	}
	return fmt.Sprintf("%s is not on the table: a tile goes on an open end", r.Onto)
}

// FootFirst refuses a play elsewhere while a foot is unfinished.
type FootFirst struct{ Foot Foot }

func (r FootFirst) Error() string {
	what, tiles := "the foot on", "tiles"
	if r.Foot.Opening {
		what = "the opening"
	}
	if r.Foot.Needs == 1 {
		tiles = "tile"
	}
	return fmt.Sprintf("%s %s needs %d more %s on it before any other end may be used", what, r.Foot.Double, r.Foot.Needs, tiles)
}

// NoSuchTrain refuses the train of a seat that is not at the table.
type NoSuchTrain struct{ Train Train }

func (r NoSuchTrain) Error() string { return fmt.Sprintf("there is no train %s", r.Train.label()) }

// NoMarker refuses a play on another player's train that has no marker.
type NoMarker struct{ Train Train }

func (r NoMarker) Error() string {
	return fmt.Sprintf("%s has no marker, so only its owner may play on it", r.Train)
}

// CoverFirst refuses anything else while a double is open.
type CoverFirst struct {
	Double Tile
	Train  Train
}

func (r CoverFirst) Error() string {
	return fmt.Sprintf("the %s on %s must be covered before any other play", r.Double, r.Train)
}

// OldestFirst refuses a play on one open double while an older one waits.
type OldestFirst struct {
	Double Tile // the oldest
	Train  Train
}

func (r OldestFirst) Error() string {
	return fmt.Sprintf("open doubles are covered oldest first: the %s on %s comes before that one", r.Double, r.Train)
}

// OwnTrainFirst refuses another train during a player's opening chain.
type OwnTrainFirst struct{}

func (OwnTrainFirst) Error() string { return "your first turn is on your own train only" }

// NoChain refuses "done" from a player who is not laying an opening chain.
type NoChain struct{}

func (NoChain) Error() string {
	return "done only ends a chain of tiles that you have begun on your first turn"
}

// InChain refuses a draw or a pass in the middle of an opening chain.
type InChain struct{}

func (InChain) Error() string { return "your chain has begun: lay another tile, or say done" }

// OffBoard refuses a cell that the board or grid does not have.
type OffBoard struct{ Cell, Last Cell }

func (r OffBoard) Error() string {
	return fmt.Sprintf("there is no %s: the cells run from a1 to %s", r.Cell, r.Last)
}

// NotAdjacent refuses two cells that do not share a side.
type NotAdjacent struct{ Cells [2]Cell }

func (r NotAdjacent) Error() string {
	return fmt.Sprintf("%s and %s do not share a side: a tile covers two neighbouring cells", r.Cells[0], r.Cells[1])
}

// FoundationFirst refuses all but an empty slot until the foundation is laid.
type FoundationFirst struct{ SlotsLeft int }

func (r FoundationFirst) Error() string {
	return fmt.Sprintf("the foundation comes first: fill an empty slot, across a-b or c-d (%d to go)", r.SlotsLeft)
}

// NotLevel refuses two cells of different heights.
type NotLevel struct {
	Cells   [2]Cell
	Heights [2]int
}

func (r NotLevel) Error() string {
	return fmt.Sprintf("%s is %d high and %s is %d: a tile must lie level", r.Cells[0], r.Heights[0], r.Cells[1], r.Heights[1])
}

// WrongCover refuses a half that differs from the number under it.
type WrongCover struct {
	Cell        Cell
	Shows, Half int
}

func (r WrongCover) Error() string {
	return fmt.Sprintf("a %d cannot cover the %d on %s: each half must match, unless one is blank", r.Half, r.Shows, r.Cell)
}

// NoPlace refuses a tile that can be stacked nowhere.
type NoPlace struct{ Tile Tile }

func (r NoPlace) Error() string {
	return fmt.Sprintf("%s fits nowhere: it needs two level cells that its halves match", r.Tile)
}

// Taken refuses a cell of the grid whose tile has been won.
type Taken struct{ Cell Cell }

func (r Taken) Error() string {
	return fmt.Sprintf("%s has been taken: turn up a face-down tile", r.Cell)
}

// AlreadyUp refuses the tile that was turned up first this turn.
type AlreadyUp struct{ Cell Cell }

func (r AlreadyUp) Error() string {
	return fmt.Sprintf("%s is already face up: turn up a second tile", r.Cell)
}

func (NotPlaying) refusal()      {}
func (NotYourTurn) refusal()     {}
func (ForeignMove) refusal()     {}
func (NotHeld) refusal()         {}
func (MustLead) refusal()        {}
func (LeadFirst) refusal()       {}
func (NeedsPlace) refusal()      {}
func (Mismatch) refusal()        {}
func (MustPlay) refusal()        {}
func (MustDraw) refusal()        {}
func (NoDrawing) refusal()       {}
func (DrewAlready) refusal()     {}
func (BoneyardEmpty) refusal()   {}
func (NotOpen) refusal()         {}
func (FootFirst) refusal()       {}
func (NoSuchTrain) refusal()     {}
func (NoMarker) refusal()        {}
func (CoverFirst) refusal()      {}
func (OldestFirst) refusal()     {}
func (OwnTrainFirst) refusal()   {}
func (NoChain) refusal()         {}
func (InChain) refusal()         {}
func (OffBoard) refusal()        {}
func (NotAdjacent) refusal()     {}
func (FoundationFirst) refusal() {}
func (NotLevel) refusal()        {}
func (WrongCover) refusal()      {}
func (NoPlace) refusal()         {}
func (Taken) refusal()           {}
func (AlreadyUp) refusal()       {}
