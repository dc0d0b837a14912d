// Package skyline paints a tower of dominoes as a building in three dimensions, seen
// from above its corner d4. Each tile is a storey, with windows in its sides.
package skyline

import (
	"image"

	"dominoes/internal/render/canvas"
	"dominoes/internal/render/geom"
	"dominoes/internal/render/raster"
	"dominoes/rules"
)

// A Building is a tower, and what stands out in it.
type Building struct {
	View      *rules.View
	Recent    int        // how many of the last tiles laid are lit up
	Ghost     rules.Move // a legal move to preview, if any
	Unhatched bool       // cells that are cut off look like the rest
}

// A half is one end of a tile, in its place in the building.
type half struct {
	number int
	piece  int // which tile of the round it belongs to, from 1
	finish finish
}

// A finish is the colours of a half: its roof, and its walls and their windows, on
// the sunny side and in the shade.
type finish struct {
	roof         canvas.Colour
	wall, window [2]canvas.Colour
}

func finishOf(roof, wall, window canvas.Colour) finish {
	return finish{roof, [2]canvas.Colour{wall, wall + 1}, [2]canvas.Colour{window, window + 1}}
}

var (
	recent = finishOf(canvas.Warm, canvas.Amber, canvas.Lamp)
	ghost  = finishOf(canvas.Lit, canvas.Brass, canvas.Brass)
	cutOff = finishOf(canvas.Dull, canvas.Moss, canvas.Glass)
)

// stacks holds the halves on each cell, by row and column, from the ground up.
type stacks [rules.TowerSize][rules.TowerSize][]half

// stacks works the building out from the moves that made it.
func (b Building) stacks() *stacks {
	stacks := new(stacks)
	var moves []rules.Move
	for _, event := range b.View.History() {
		if laid, ok := event.(rules.Laid); ok {
			moves = append(moves, laid.Move)
		}
	}
	built, tower := len(moves), b.View.Tower()
	if b.Ghost.Kind() == rules.KindStack {
		moves = append(moves, b.Ghost)
	}
	for i, m := range moves {
		high, low := m.Cells()
		for j, c := range [...]rules.Cell{high, low} {
			stack := &stacks[c.Row()][c.Column()]
			// Storeys take turns at two stones, and the tiles of a storey at three ivories.
			roof := [...]canvas.Colour{canvas.Ivory, canvas.Shaded, canvas.Shaded + 1}[(min(high, low).Row()+min(high, low).Column())%3]
			f := finishOf(roof, [...]canvas.Colour{canvas.Stone, canvas.Brick}[len(*stack)%2], canvas.Glass)
			switch {
			case i == built:
				f = ghost
			case i >= built-b.Recent:
				f = recent
			case tower.Piece(c) == i+1 && tower.IsCutOff(c) && !b.Unhatched:
				f = cutOff
			}
			*stack = append(*stack, half{[...]int{m.Tile().High(), m.Tile().Low()}[j], i + 1, f})
		}
	}
	return stacks
}

// A scale says how big a building is drawn.
type scale struct {
	reach  int // columns from the middle of a roof to its side corner; even
	storey int // in slices; a multiple of four
}

// slope is how many slices an edge falls in a column.
const slope = 2

// Least is the smallest area in which a building is drawn.
var Least = image.Pt(34, 12)

// scales holds the scales, the largest first.
var scales = []scale{{10, 20}, {10, 16}, {8, 16}, {8, 12}, {6, 16}, {6, 12}, {6, 8}, {4, 12}, {4, 8}, {4, 4}}

// scaleFor returns the largest scale at which stacks fit an area. It keeps room for a
// usual round's storeys from the start, so that the building is seen to grow.
func scaleFor(area image.Rectangle, all *stacks) scale {
	const usual = 5
	for _, s := range scales {
		probe := site{scale: s}
		top := probe.middle(1, 1, usual).Y
		for row := range all {
			for column, stack := range all[row] {
				top = min(top, probe.middle(row, column, len(stack)).Y)
			}
		}
		if geom.Fits(image.Pt(2*rules.TowerSize*s.reach+2, (s.reach*slope-top+raster.Slices-1)/raster.Slices+1), area) {
			return s
		}
	}
	return scales[len(scales)-1]
}

// Draw paints a building at the foot of an area, unless that is smaller than [Least].
func (b Building) Draw(c *canvas.Canvas, area image.Rectangle) {
	if !geom.Fits(Least, area) {
		return
	}
	stacks := b.stacks()
	s := site{Raster: raster.New(area), scale: scaleFor(area, stacks)}
	s.front = image.Pt(geom.Centre(area).X, (area.Max.Y-1)*raster.Slices+slope)
	s.ground()
	for row := range stacks {
		for column, stack := range stacks[row] {
			for level, h := range stack {
				s.block(s.middle(row, column, level+1), h, level == len(stack)-1)
			}
		}
	}
	if c.Theme.Solid() {
		s.Paint(c)
	} else {
		s.hatch(c, area)
	}
	s.signs(c, area, stacks)
}
