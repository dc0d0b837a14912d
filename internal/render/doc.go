// Package render draws the table. [Draw] is a pure function from a [Scene] and a
// window size to a [Frame]: the text to print, and what lies under each cell for
// the mouse. It starts from a [rules.View], so it cannot show a hidden tile.
//
// Everything is drawn on a canvas of cells, whose escape codes a [Theme] works out
// once. Colour only ever repeats what characters already say, so a frame is as
// playable without it.
//
// Each shape of table has a board, which takes the largest tiles that fit:
//
//	layout  chain.go lays tiles end to end; fan.go spreads feet and folds
//	trains  trains.go
//	tower   tower.go
//	grid    grid.go
//
// arrange.go shares the window between the board and what surrounds it.
package render
