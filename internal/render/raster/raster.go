// Package raster paints flat shapes more finely than a canvas can: in slices a column
// wide and an eighth of a row high, which block characters then show.
package raster

import (
	"image"

	"dominoes/internal/render/canvas"
	"dominoes/internal/render/geom"
)

// Slices is how many slices make a row.
const Slices = 8

// lowerBlocks holds the characters that fill so many slices from the bottom of a cell.
var lowerBlocks = []rune(" ▁▂▃▄▅▆▇")

// A Raster is a picture for an area of a canvas. It starts as felt.
type Raster struct {
	area   image.Rectangle
	slices []canvas.Colour // column by column
}

// New returns a raster for an area.
func New(area image.Rectangle) *Raster {
	return &Raster{area, make([]canvas.Colour, area.Dx()*area.Dy()*Slices)}
}

// Fine returns a rectangle of cells as one of slices.
func Fine(r image.Rectangle) image.Rectangle {
	return geom.Box(r.Min.X, r.Min.Y*Slices, r.Dx(), r.Dy()*Slices)
}

// Fill colours as much of a rectangle of slices as lies in the area.
func (r *Raster) Fill(fine image.Rectangle, colour canvas.Colour) {
	fine = fine.Intersect(Fine(r.area))
	for x := fine.Min.X; x < fine.Max.X; x++ {
		column := r.from(x, fine.Min.Y)[:fine.Dy()]
		for i := range column {
			column[i] = colour
		}
	}
}

// from returns the slices from one downwards.
func (r *Raster) from(x, y int) []canvas.Colour {
	return r.slices[((x-r.area.Min.X)*r.area.Dy()-r.area.Min.Y)*Slices+y:]
}

// Cell returns how a cell of the area is shown: as one colour over so many slices of
// another. A cell with more than those two runs gets the nearest likeness.
func (r *Raster) Cell(x, y int) (upper, lower canvas.Colour, slices int) {
	cell := [Slices]canvas.Colour(r.from(x, y*Slices))
	split := 1
	for split < Slices && cell[split] == cell[0] {
		split++
	}
	if split == Slices {
		return cell[0], cell[0], 0
	}
	best := 0
	for ; split < Slices; split++ {
		if cell[split] == cell[split-1] {
			continue
		}
		above, a := commonest(cell[:split])
		below, b := commonest(cell[split:])
		if a+b > best {
			best, upper, lower, slices = a+b, above, below, Slices-split
		}
	}
	return upper, lower, slices
}

func commonest(slices []canvas.Colour) (colour canvas.Colour, most int) {
	for i, c := range slices {
		if i > 0 && c == slices[i-1] {
			continue
		}
		n := 0
		for _, other := range slices[i:] {
			if other == c {
				n++
			}
		}
		if n > most {
			colour, most = c, n
		}
	}
	return colour, most
}

// Paint puts the picture on a canvas. Where it is felt, the canvas shows through.
func (r *Raster) Paint(c *canvas.Canvas) {
	area := r.area.Intersect(c.Bounds)
	for x := area.Min.X; x < area.Max.X; x++ {
		for y := area.Min.Y; y < area.Max.Y; y++ {
			upper, lower, slices := r.Cell(x, y)
			if upper == canvas.Felt && lower == canvas.Felt {
				continue
			}
			if lower == canvas.Felt {
				lower = c.Background(x, y)
			}
			c.Set(x, y, lowerBlocks[slices], canvas.Ink{Fg: lower, Bg: upper})
		}
	}
}
