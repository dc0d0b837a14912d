// Package render draws the table. [Draw] is a pure function from a [Scene] and a
// window size to a [Frame]: the text to print, and what lies under each cell for
// the mouse. It starts from a [rules.View], so it cannot show a hidden tile.
//
// It shares out the window, asks package board where the tiles lie, and paints them
// with package face on a canvas. Colour only ever repeats what characters already
// say, so a frame is as playable without it.
package render

import (
	"github.com/charmbracelet/lipgloss"

	"dominoes/internal/render/board"
	"dominoes/internal/render/canvas"
	"dominoes/rules"
)

// A Theme is a set of colours, made ready for one terminal.
type Theme = canvas.Theme

// Themes returns the names of the themes, the default first.
func Themes() []string { return canvas.Themes() }

// NewTheme returns a theme in the colours that r can show: see [canvas.NewTheme].
func NewTheme(name string, r *lipgloss.Renderer) *Theme { return canvas.NewTheme(name, r) }

// A SeatColour is a colour that a player is known by. It prints as its name.
type SeatColour = canvas.Hue

// SeatColours returns the colours that a [Seat] may have, in the order that seats take
// them by default.
func SeatColours() []SeatColour { return canvas.Hues() }

// Anchor readies a whole window for the terminal: see [canvas.Anchor].
func Anchor(screen string) string { return canvas.Anchor(screen) }

// SortPlaces returns one tile's moves in the order that they lie on the table.
func SortPlaces(v *rules.View, moves []rules.Move) []rules.Move { return board.SortPlaces(v, moves) }
