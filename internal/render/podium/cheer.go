package podium

import (
	"image"
	"math/rand/v2"

	"dominoes/internal/render/canvas"
	"dominoes/internal/render/geom"
	"dominoes/internal/text/styled"
	"dominoes/internal/words"
)

// heads returns the ways to open a sheet: with large letters if they fit a width, and without.
func (p *Podium) heads(width, rows int) []part {
	const roomy = 30 // rows in which there is one to spare under the letters
	var plain part
	if standing := p.Cast.Standing(&p.View.Table); standing != "" {
		plain = text(width, styled.Text(styled.Good, standing))
	}
	cries, colour := words.Shouts(p.View), canvas.Gold
	if p.final() {
		cries, colour = words.Cheers(p.View, p.Cast), p.colour(p.ranks[0].Seat)
	}
	for _, cry := range cries {
		if banner, ok := large(p.theme, cry, colour); ok && banner.X <= width {
			return []part{stack(min(rows/roomy, 1), banner, plain), plain}
		}
	}
	return []part{plain}
}

// confetti strews the bare edges of a sheet, most thickly at the top. It falls into place
// as the celebration ends, and never lands between one word or tile and another.
func confetti(c *canvas.Canvas, body image.Rectangle, toCome float64) {
	const cellsEach, clearance, headRows = 20, 2, 6
	flakes := []rune("•◆★·•")
	size := c.Bounds.Size()
	random := rand.New(rand.NewPCG(uint64(size.X), uint64(size.Y)))
	taken := make([]image.Rectangle, size.Y)
	for y := range taken {
		taken[y] = c.Inked(y).Union(geom.Below(body, headRows).Intersect(geom.Box(0, y, size.X, 1)))
	}
	for i := range size.X * size.Y / cellsEach {
		depth := random.Float64()
		at := image.Pt(random.IntN(size.X), int(depth*depth*float64(size.Y)))
		if at.Y -= int(toCome * float64(size.Y) * (1 + random.Float64()) / 2); at.Y < 0 {
			continue
		}
		around := geom.Box(at.X-clearance, at.Y-1, 2*clearance+1, 3)
		if !around.Overlaps(taken[max(at.Y-1, 0)].Union(taken[at.Y]).Union(taken[min(at.Y+1, size.Y-1)])) {
			c.Set(at.X, at.Y, flakes[i%len(flakes)], canvas.Ink{Fg: canvas.HueOf(i % 7).Colour()})
		}
	}
}
