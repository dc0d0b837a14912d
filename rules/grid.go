package rules

import (
	"iter"
	"math/bits"
	"slices"
)

// A Grid is a whole set of tiles laid face down in rows.
type Grid struct {
	columns, rows uint8
	down          uint64 // a bit for each face-down tile, in reading order
	showing       bool   // the first tile of a turn is face up
	upCell        Cell
	upTile        Tile
}

// Size returns the number of columns and rows.
func (g *Grid) Size() (columns, rows int) { return int(g.columns), int(g.rows) }

// Cells yields the grid's cells in reading order, even those that are empty.
func (g *Grid) Cells() iter.Seq[Cell] { return cellsOf(g.Size()) }

// IsDown reports whether a cell holds a face-down tile.
func (g *Grid) IsDown(c Cell) bool { return g.has(c) && g.down>>g.index(c)&1 != 0 }

// Up returns the first tile of a turn while it waits for the second.
func (g *Grid) Up() (Cell, Tile, bool) { return g.upCell, g.upTile, g.showing }

func (g *Grid) has(c Cell) bool { return c.Column() < int(g.columns) && c.Row() < int(g.rows) }

func (g *Grid) index(c Cell) int { return c.Row()*int(g.columns) + c.Column() }

// spread puts tiles into the face-down cells in reading order.
func (r *Round) spread(tiles []Tile) {
	down := r.grid.down
	for _, t := range tiles {
		r.pile[bits.TrailingZeros64(down)] = t
		down &= down - 1
	}
}

// onGrid is the part of a variant that all games on a [Grid] share.
type onGrid struct{ plain }

func (*onGrid) shape() Shape { return ShapeGrid }

// setUp lays the boneyard out from the top, row by row.
func (*onGrid) setUp(r *Round) {
	rows := uint8(4) // of 7, for a double-six set
	if r.stock > doubleSixTiles {
		rows = 5 // of 11, for a double-nine set
	}
	r.grid = Grid{columns: r.stock / rows, rows: rows, down: 1<<r.stock - 1}
	slices.Reverse(r.pile[:r.stock])
	r.stock = 0
}

func (*onGrid) moves(t *Table, _ TileSet, moves []Move) []Move {
	columns := t.grid.columns
	for first, rest := Cell(0), t.grid.down; rest != 0; first, rest = first+cellSpan, rest>>columns {
		for row := rest & (1<<columns - 1); row != 0; row &= row - 1 {
			moves = append(moves, FlipMove(first+Cell(bits.TrailingZeros64(row))))
		}
	}
	return moves
}

func (*onGrid) check(t *Table, _ TileSet, m Move) Refusal {
	switch g, c := &t.grid, m.Cell(); {
	case m.Kind() != KindFlip:
		return ForeignMove{t.opts.game}
	case !g.has(c):
		return OffBoard{Cell: c, Last: NewCell(int(g.columns)-1, int(g.rows)-1)}
	case g.showing && c == g.upCell:
		return AlreadyUp{c}
	case !g.IsDown(c):
		return Taken{c}
	default:
		return nil
	}
}
