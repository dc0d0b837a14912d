package render

import (
	"image"

	"dominoes/internal/render/board"
	"dominoes/internal/render/canvas"
)

// DrawBoard returns the rows of a scene's board alone, as it has been laid out within
// a size.
func DrawBoard(s Scene, l *board.Layout, t *Theme, size image.Point) string {
	p := newPainter(s, canvas.New(t, size.X, size.Y))
	boardPainter{p, l}.draw()
	return p.c.String()
}
