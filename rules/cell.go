package rules

import (
	"iter"
	"strconv"
)

// A Cell is a square of Skyscraper's board or a place in Concentration's grid.
// Cells compare in reading order.
type Cell uint8

const cellSpan = 16 // columns and rows that a Cell can name

// NewCell returns the cell in a column and row, each counted from 0. It panics
// unless both are from 0 to 15.
func NewCell(column, row int) Cell {
	if min(column, row) < 0 || max(column, row) >= cellSpan {
		panic("rules: no such cell")
	}
	return Cell(row*cellSpan + column)
}

// Column returns the cell's column, counted from 0 at the left.
func (c Cell) Column() int { return int(c % cellSpan) }

// Row returns the cell's row, counted from 0 at the top.
func (c Cell) Row() int { return int(c / cellSpan) }

// String names the cell by column letter and row number, like "b3".
func (c Cell) String() string {
	return string(rune('a'+c.Column())) + strconv.Itoa(c.Row()+1)
}

// cellsOf yields the cells of a rectangle in reading order.
func cellsOf(columns, rows int) iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for i := range columns * rows {
			if !yield(NewCell(i%columns, i/columns)) {
				return
			}
		}
	}
}

// cutCell reads a cell's name from the front of text.
func cutCell(text string) (cell Cell, rest string, ok bool) {
	if text == "" || text[0] < 'a' || text[0] >= 'a'+cellSpan {
		return 0, "", false
	}
	end := 1
	for end < len(text) && '0' <= text[end] && text[end] <= '9' {
		end++
	}
	row, ok := parseCount(text[1:end])
	if !ok || row < 1 || row > cellSpan {
		return 0, "", false
	}
	return NewCell(int(text[0]-'a'), row-1), text[end:], true
}
