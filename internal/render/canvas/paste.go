package canvas

import (
	"image"
	"slices"

	"dominoes/internal/render/geom"
	"dominoes/internal/text/styled"
)

// Paste fills an area with the rows of another canvas that is as wide, from one row down.
// The area must lie within the canvas.
func (c *Canvas) Paste(area image.Rectangle, from *Canvas, top int) {
	c.Fill(area, Felt)
	for y := range area.Dy() {
		for x, at := range from.row(top + y) {
			if at.r < spill {
				at.r -= rune(len(c.clusters))
			}
			c.row(area.Min.Y + y)[area.Min.X+x] = at
		}
	}
	c.clusters = append(c.clusters, from.clusters...)
}

// Inked returns the stretch of a row from the first cell that differs from its left edge
// to the last.
func (c *Canvas) Inked(y int) image.Rectangle {
	row := c.row(y)
	bare := func(at cell) bool { return at.r == ' ' && at.Bg == row[0].Bg }
	first, last := slices.IndexFunc(row, func(at cell) bool { return !bare(at) }), len(row)-1
	if first < 0 {
		return image.Rectangle{}
	}
	for bare(row[last]) {
		last--
	}
	return geom.Box(first, y, last+1-first, 1)
}

// More draws the rule under something that scrolls, which points up once it is at its end.
func (c *Canvas) More(area image.Rectangle, atEnd bool) {
	more := "▼ more"
	if atEnd {
		more = "▲ more"
	}
	c.Rule(area, styled.Text(styled.Accent, more))
}
