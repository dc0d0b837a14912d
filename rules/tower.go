package rules

import "iter"

// TowerSize is the number of columns, and of rows, of a [Tower].
const TowerSize = 4

const (
	towerCells      = TowerSize * TowerSize
	foundationTiles = towerCells / 2
)

// A Tower is a square board on which tiles are stacked. Its methods take cells
// that are on the board.
type Tower struct {
	floors     [towerCells]floor
	laid       uint8
	eliminated uint8 // a bit for each seat
}

// A floor is the top of one cell.
type floor struct{ number, height, piece uint8 }

func towerIndex(c Cell) int { return c.Row()*TowerSize + c.Column() }

func onTowerBoard(c Cell) bool { return c.Column() < TowerSize && c.Row() < TowerSize }

// A span is two cells that share a side, in reading order.
type span struct {
	first, second Cell
	i, j          uint8 // their indexes in Tower.floors
}

// spans holds every place for a tile, the foundation's slots first.
var spans = func() []span {
	var slots, others []span
	join := func(a, b Cell) span { return span{a, b, uint8(towerIndex(a)), uint8(towerIndex(b))} }
	for c := range (*Tower)(nil).Cells() {
		right, down := c+1, c+cellSpan
		if c.Column()%2 == 0 {
			slots = append(slots, join(c, right))
		} else if onTowerBoard(right) {
			others = append(others, join(c, right))
		}
		if onTowerBoard(down) {
			others = append(others, join(c, down))
		}
	}
	return append(slots, others...)
}()

// covers reports whether a half may lie on a number: blanks are wild both ways.
func covers(half, number int) bool { return half == number || half == 0 || number == 0 }

// coverers holds, for the numbers on two cells, the tiles that may lie with
// their higher half on the first. Empty cells count as blanks.
var coverers = func() (table [8][8]uint64) {
	for t := range Tile(doubleSixTiles) {
		for a := range table {
			for b := range table[a] {
				if covers(t.High(), a) && covers(t.Low(), b) {
					table[a][b] |= 1 << t
				}
			}
		}
	}
	return table
}()

// Covering returns the tiles that may lie, one way round or the other, on two
// level cells of a [Tower] that show the numbers a and b, each from 0 to 6.
func (s TileSet) Covering(a, b int) TileSet {
	fit := coverers[a][b] | coverers[b][a]
	return s.Intersect(TileSet{a: fit, c: fit << twinShift})
}

// smallDoubles has a bit for each double of a double-six set.
const smallDoubles = 1<<0 | 1<<2 | 1<<5 | 1<<9 | 1<<14 | 1<<20 | 1<<27

// Cells yields the board's cells in reading order.
func (*Tower) Cells() iter.Seq[Cell] { return cellsOf(TowerSize, TowerSize) }

// Number returns the number on top of a cell that has a tile.
func (w *Tower) Number(c Cell) int { return int(w.floors[towerIndex(c)].number) }

// Height returns how many tiles lie on a cell.
func (w *Tower) Height(c Cell) int { return int(w.floors[towerIndex(c)].height) }

// Piece tells the tiles on top apart: it returns which tile of the round, counted
// from 1, is uppermost on a cell, or 0 for an empty cell.
func (w *Tower) Piece(c Cell) int { return int(w.floors[towerIndex(c)].piece) }

// SlotsLeft returns how many tiles the foundation still needs.
func (w *Tower) SlotsLeft() int { return max(foundationTiles-int(w.laid), 0) }

// Eliminated reports whether a seat has left the round.
func (w *Tower) Eliminated(seat Seat) bool { return w.eliminated>>uint(seat)&1 != 0 }

// IsCutOff reports whether a cell can never be covered again, because each cell
// that shares a side with it is either higher, or lower and itself cut off.
func (w *Tower) IsCutOff(c Cell) bool {
	if w.SlotsLeft() > 0 {
		return false
	}
	for _, s := range spans {
		if s.first != c && s.second != c {
			continue
		}
		other := s.first + s.second - c
		if w.Height(other) == w.Height(c) || w.Height(other) < w.Height(c) && !w.IsCutOff(other) {
			return false
		}
	}
	return true
}

func (w *Tower) place(m Move) {
	w.laid++
	high, low := m.Cells()
	a, b := &w.floors[towerIndex(high)], &w.floors[towerIndex(low)]
	*a = floor{uint8(m.Tile().High()), a.height + 1, w.laid}
	*b = floor{uint8(m.Tile().Low()), b.height + 1, w.laid}
}

// onTower is the part of a variant that all games on a [Tower] share.
type onTower struct{ plain }

func (*onTower) shape() Shape { return ShapeTower }

func (*onTower) setUp(*Round) {}

func (*onTower) moves(t *Table, hand TileSet, moves []Move) []Move {
	w, before := &t.tower, len(moves)
	open, founding := spans, w.SlotsLeft() > 0
	if founding {
		open = spans[:foundationTiles]
	}
	for _, s := range open {
		a, b := w.floors[s.i%towerCells], w.floors[s.j%towerCells]
		if a.height != b.height || founding && a.height > 0 {
			continue
		}
		forwards := TileSet{a: hand.a & coverers[a.number%8][b.number%8]}
		backwards := TileSet{a: hand.a & coverers[b.number%8][a.number%8] &^ smallDoubles}
		moves = forwards.appendMoves(moves, newMove(KindStack, 0, uint8(s.first), s.second))
		moves = backwards.appendMoves(moves, newMove(KindStack, 0, uint8(s.second), s.first))
	}
	if len(moves) == before {
		moves = append(moves, PassMove())
	}
	return moves
}

func (*onTower) check(t *Table, hand TileSet, m Move) Refusal {
	switch {
	case m.Kind() == KindDraw:
		return NoDrawing{}
	case m.Kind() == KindPass:
		if fits := t.tower.placeable(hand); !fits.IsEmpty() {
			return MustPlay{Fits: fits}
		}
		return nil
	case m.Kind() != KindStack && m.Kind() != KindLead:
		return ForeignMove{t.opts.game}
	case !hand.Has(m.Tile()):
		return NotHeld{m.Tile()}
	case m.Kind() == KindStack:
		return t.tower.checkStack(m)
	case t.tower.placeable(NewTileSet(m.Tile())).IsEmpty():
		return NoPlace{m.Tile()}
	default:
		return NeedsPlace{m.Tile()}
	}
}

// placeable returns the tiles of a hand that can be stacked somewhere.
func (w *Tower) placeable(hand TileSet) TileSet {
	var fits TileSet
	for tile := range hand.All() {
		for _, s := range spans {
			if w.checkStack(StackMove(tile, s.first, s.second)) == nil || w.checkStack(StackMove(tile, s.second, s.first)) == nil {
				fits = fits.With(tile)
				break
			}
		}
	}
	return fits
}

func (w *Tower) checkStack(m Move) Refusal {
	high, low := m.Cells()
	first, second := min(high, low), max(high, low)
	for _, c := range [...]Cell{first, second} {
		if !onTowerBoard(c) {
			return OffBoard{Cell: c, Last: NewCell(TowerSize-1, TowerSize-1)}
		}
	}
	across := second == first+1
	switch {
	case !across && second != first+cellSpan:
		return NotAdjacent{[2]Cell{first, second}}
	case w.SlotsLeft() > 0 && (!across || first.Column()%2 != 0 || w.Height(first) > 0):
		return FoundationFirst{w.SlotsLeft()}
	case w.Height(first) != w.Height(second):
		return NotLevel{[2]Cell{first, second}, [2]int{w.Height(first), w.Height(second)}}
	case !covers(m.Tile().High(), w.Number(high)):
		return WrongCover{Cell: high, Shows: w.Number(high), Half: m.Tile().High()}
	case !covers(m.Tile().Low(), w.Number(low)):
		return WrongCover{Cell: low, Shows: w.Number(low), Half: m.Tile().Low()}
	default:
		return nil
	}
}
