// Package picture paints a small picture of a game, for a menu. It has the table's own
// drawing show the best of some real positions.
package picture

import (
	"image"
	"strings"

	"dominoes/internal/render"
	"dominoes/internal/render/board"
	"dominoes/internal/render/canvas"
	"dominoes/internal/render/geom"
	"dominoes/internal/render/skyline"
	"dominoes/internal/sample"
	"dominoes/rules"
)

// Of returns the painted rows of a game's picture, width by height cells, or nil if
// that is too small for one. It is the same every time.
func Of(game *rules.Game, t *render.Theme, width, height int) []string {
	area := geom.Box(0, 0, max(width, 0), max(height, 0))
	if game.Shape() == rules.ShapeTower {
		return tower(game, t, area)
	}
	var view *rules.View
	var layout *board.Layout
	most := 0
	for v := range sample.Tables(game) {
		if l := board.Lay(board.Request{View: v, Area: area, Steady: area, Solid: t.Solid(), Pips: true}); l != nil && charm(v, l) > most {
			view, layout, most = v, l, charm(v, l)
		}
	}
	if layout == nil {
		return nil
	}
	layout.Caption = image.Rectangle{}
	return strings.Split(render.DrawBoard(render.Scene{View: view, Turned: view.FaceUp()}, layout, t, area.Size()), "\n")
}

// charm rates a position as a picture. It should have large tiles, none folded away, and
// the branches that its game is known by. A grid should have gaps, and two tiles up.
func charm(v *rules.View, l *board.Layout) int {
	const enough = 11 // tiles
	switch {
	case len(l.Cells) > 0:
		taken := 0
		for seat := range v.Options().Seats() {
			taken += v.Held(seat)
		}
		return 1 + len(v.FaceUp())*taken
	case l.Folded:
		return 1
	case len(l.Trains) > 0:
		return len(l.Tiles) * l.Size.Flat(0, 0).Y
	default:
		tile := l.Size.Flat(0, 0)
		return (min(len(l.Tiles), enough) + 3*len(l.Ends)) * (tile.X + 2*tile.Y) * tile.Y
	}
}

// tower paints the building that has the most stature.
func tower(game *rules.Game, t *render.Theme, area image.Rectangle) []string {
	if !geom.Fits(skyline.Least, area) {
		return nil
	}
	var view *rules.View
	most := -1
	for v := range sample.Tables(game) {
		if n := stature(v.Tower()); n > most {
			view, most = v, n
		}
	}
	c := canvas.New(t, area.Dx(), area.Dy())
	skyline.Building{View: view, Recent: 1}.Draw(c, area)
	return strings.Split(c.String(), "\n")
}

// stature rates a tower: it should rise in the middle, and hide little behind its front.
func stature(tower *rules.Tower) (n int) {
	const tallest = 7
	for c := range tower.Cells() {
		switch height := tower.Height(c); {
		case height > tallest:
			return 0
		case max(c.Row(), c.Column()) == rules.TowerSize-1:
			n -= height * height
		default:
			n += height * height
		}
	}
	return n
}
