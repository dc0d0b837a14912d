package render

import (
	"image"
	"strings"
)

// bannerNumbers are the halves of a short line: each tile runs from one to the next.
var bannerNumbers = []int{2, 5, 6, 6, 3, 4}

// Banner returns the painted rows of a short line of tiles, to head a menu. It is as
// large as fits in width by height cells, and nil if nothing does.
func Banner(t *Theme, width, height int) []string {
	for _, s := range sizes {
		for _, numbers := range [][]int{bannerNumbers, bannerNumbers[1:5]} {
			pieces, bounds := bannerPieces(s, numbers, s.upright(0).Y <= height)
			if bounds.Dx() > width || bounds.Dy() > height {
				continue
			}
			c := newCanvas(t, bounds.Dx(), bounds.Dy())
			for _, piece := range pieces {
				piece.rect = piece.rect.Sub(bounds.Min)
				c.piece(piece)
			}
			return strings.Split(c.String(), "\n")
		}
	}
	return nil
}

// bannerPieces lays tiles along row 0, with the double crosswise if asked.
func bannerPieces(s size, numbers []int, crosswise bool) (pieces []piece, bounds image.Rectangle) {
	for i, b := range numbers[1:] {
		at, a := image.Pt(bounds.Max.X, 0), numbers[i]
		t := flatPiece(at, s, a, b)
		if a == b && crosswise {
			t = uprightPiece(at, s, a, b, a)
		}
		t.rect = t.rect.Sub(image.Pt(0, t.rect.Dy()/2))
		pieces, bounds = append(pieces, t), bounds.Union(t.rect)
	}
	return pieces, bounds
}
