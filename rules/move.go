package rules

import (
	"fmt"
	"strings"
)

// A MoveKind says what sort of thing a [Move] does.
type MoveKind uint8

// The kinds of move. The zero Move has none of them.
const (
	KindLead  MoveKind = iota + 1 // lay the first tile of a round
	KindJoin                      // lay a tile against another in a [Layout]
	KindTrain                     // lay a tile on one of the [Trains]
	KindStack                     // lay a tile on two cells of the [Tower]
	KindFlip                      // turn up a tile of the [Grid]
	KindDraw                      // take a tile from the boneyard
	KindPass                      // give up the turn
	KindDone                      // end an opening chain in Mexican Train
)

// A Move is one action by the player whose turn it is. Moves that do the same
// thing are equal under ==.
type Move struct {
	// One word, so that a search moves it in one step. From the low byte up: the
	// tile; the kind; the tile touched, the train or the cell (in a stack, that of
	// the higher number); and in a stack the cell of the lower number.
	packed uint32
}

func newMove(kind MoveKind, t Tile, place uint8, second Cell) Move {
	return Move{uint32(t) | uint32(kind)<<8 | uint32(place)<<16 | uint32(second)<<24}
}

func (m Move) place() uint8 { return uint8(m.packed >> 16) }

// LeadMove lays the first tile of a round.
func LeadMove(t Tile) Move { return newMove(KindLead, t, 0, 0) }

// JoinMove lays t against a tile that is on the table.
func JoinMove(t, onto Tile) Move { return newMove(KindJoin, t, uint8(onto), 0) }

// TrainMove lays t at the end of a train.
func TrainMove(t Tile, train Train) Move { return newMove(KindTrain, t, uint8(train), 0) }

// StackMove lays t with its higher number on one cell and its lower on another.
func StackMove(t Tile, high, low Cell) Move {
	if t.IsDouble() && low < high {
		high, low = low, high
	}
	return newMove(KindStack, t, uint8(high), low)
}

// FlipMove turns up the tile in a cell.
func FlipMove(c Cell) Move { return newMove(KindFlip, 0, uint8(c), 0) }

// DrawMove takes one tile from the boneyard.
func DrawMove() Move { return newMove(KindDraw, 0, 0, 0) }

// PassMove gives up the turn.
func PassMove() Move { return newMove(KindPass, 0, 0, 0) }

// DoneMove ends an opening chain in Mexican Train.
func DoneMove() Move { return newMove(KindDone, 0, 0, 0) }

// Kind returns what sort of move this is.
func (m Move) Kind() MoveKind { return MoveKind(m.packed >> 8) }

// Lays reports whether the move lays a tile from the hand.
func (m Move) Lays() bool { return KindLead <= m.Kind() && m.Kind() <= KindStack }

// Tile returns the tile of a move that [Move.Lays] one.
func (m Move) Tile() Tile { return Tile(m.packed) }

// Onto returns the tile that a [KindJoin] move touches.
func (m Move) Onto() Tile { return Tile(m.place()) }

// Train returns the train that a [KindTrain] move extends.
func (m Move) Train() Train { return Train(m.place()) }

// Cells returns where a [KindStack] move puts its higher and its lower number.
func (m Move) Cells() (high, low Cell) { return Cell(m.place()), Cell(m.packed >> 24) }

// Cell returns the cell that a [KindFlip] move turns up.
func (m Move) Cell() Cell { return Cell(m.place()) }

// String writes the move as a record does: "6-2", "4-2@6-2", "9-4@m",
// "2-5@c4d4", "b3", "draw", "pass" or "done".
func (m Move) String() string {
	switch m.Kind() {
	case KindLead:
		return m.Tile().String()
	case KindJoin:
		return m.Tile().String() + "@" + m.Onto().String()
	case KindTrain:
		return m.Tile().String() + "@" + m.Train().label()
	case KindStack:
		high, low := m.Cells()
		if low < high {
			return halvesString(m.Tile().Low(), m.Tile().High()) + "@" + low.String() + high.String()
		}
		return m.Tile().String() + "@" + high.String() + low.String()
	case KindFlip:
		return m.Cell().String()
	case KindDraw:
		return "draw"
	case KindPass:
		return "pass"
	case KindDone:
		return "done"
	default:
		return "no move"
	}
}

// ParseMove reads a move as [Move.String] writes it. Tiles may be either way
// round; in a stack, the first number goes on the first cell named.
func ParseMove(text string) (Move, error) {
	for _, m := range [...]Move{DrawMove(), PassMove(), DoneMove()} {
		if text == m.String() {
			return m, nil
		}
	}
	if cell, rest, ok := cutCell(text); ok && rest == "" {
		return FlipMove(cell), nil
	}
	name, place, placed := strings.Cut(text, "@")
	if !strings.Contains(name, "-") {
		return Move{}, fmt.Errorf("%.20q is not a move", text)
	}
	a, b, err := parseHalves(name)
	switch {
	case err != nil:
		return Move{}, err
	case !placed:
		return LeadMove(NewTile(a, b)), nil
	default:
		return parsePlacement(a, b, place)
	}
}

// parsePlacement reads what follows the @ of a move with the tile a-b.
func parsePlacement(a, b int, place string) (Move, error) {
	tile := NewTile(a, b)
	if strings.Contains(place, "-") {
		onto, err := ParseTile(place)
		if err != nil {
			return Move{}, err
		}
		return JoinMove(tile, onto), nil
	}
	if place == Mexican.label() {
		return TrainMove(tile, Mexican), nil
	}
	if n, ok := parseCount(place); ok && 1 <= n && n <= MaxSeats {
		return TrainMove(tile, TrainOf(Seat(n-1))), nil
	}
	first, rest, _ := cutCell(place)
	second, rest, ok := cutCell(rest)
	switch {
	case !ok || rest != "":
		return Move{}, fmt.Errorf("%.20q is not a place: after @ comes a tile, a train (a seat's number or m) or two cells", place)
	case a < b:
		return StackMove(tile, second, first), nil
	default:
		return StackMove(tile, first, second), nil
	}
}
