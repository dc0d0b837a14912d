package render

import (
	"image"
	"strings"

	"dominoes/internal/render/board"
	"dominoes/internal/render/canvas"
	"dominoes/internal/render/face"
)

// bannerNumbers are the halves of a short line: each tile runs from one to the next.
var bannerNumbers = []int{2, 5, 6, 6, 3, 4}

// Banner returns the painted rows of a short line of tiles, to head a menu. It is as
// large as fits in width by height cells, and nil if nothing does.
func Banner(t *Theme, width, height int) []string {
	for _, s := range board.SizesFor(t.Solid()) {
		for _, numbers := range [][]int{bannerNumbers, bannerNumbers[1:5]} {
			var tiles []board.Tile
			var bounds image.Rectangle
			for i, b := range numbers[1:] {
				tile := board.InRow(image.Pt(bounds.Max.X, 0), s, numbers[i], b, b, s.Upright(0).Y <= height)
				tiles, bounds = append(tiles, tile), bounds.Union(tile.Rect)
			}
			if bounds.Dx() > width || bounds.Dy() > height {
				continue
			}
			c := canvas.New(t, bounds.Dx(), bounds.Dy())
			for _, tile := range tiles {
				face.Draw(c, tile.Add(bounds.Min.Mul(-1)), face.Plain)
			}
			return strings.Split(c.String(), "\n")
		}
	}
	return nil
}
