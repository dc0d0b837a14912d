package podium

import (
	"image"
	"iter"

	"dominoes/internal/render/geom"
	"dominoes/rules"
)

// A Spot is one way for a sheet to share an area with the board.
type Spot struct {
	Sheet
	Area  image.Rectangle // the sheet's
	Board image.Rectangle // empty if the sheet has the whole area
	Hides bool            // tiles on the table
}

// Spots yields the ways to share an area, best first. The last covers the board, if
// there is room even for that.
func (p *Podium) Spots(area image.Rectangle) iter.Seq[Spot] {
	const leastRows, storyRows = 3, 50 // a title, a line and the sign of more; a chart under a board
	return func(yield func(Spot) bool) {
		width, height := area.Dx(), area.Dy()
		under := func(rows int) bool {
			sheet := p.Lay(image.Pt(width, rows))
			taken := min(sheet.Rows()+1, rows)
			return sheet.Rows() > rows || yield(Spot{Sheet: sheet, Area: geom.Below(area, height-taken), Board: geom.Box(area.Min.X, area.Min.Y, width, height-taken)})
		}
		aside := func(columns int) bool {
			sheet := p.Lay(image.Pt(columns, height))
			return sheet.Rows() > height || columns >= width ||
				yield(Spot{Sheet: sheet, Area: geom.Box(area.Max.X-columns, area.Min.Y, columns, height), Board: geom.Box(area.Min.X, area.Min.Y, width-columns, height)})
		}
		tower, side := p.View.Options().Game().Shape() == rules.ShapeTower, max(38, width*3/10)
		bare := p.round.Scoring == rules.ScoreTaken && p.View.Unplayed().IsEmpty()
		switch {
		case p.HasStory() && height < storyRows, bare:
		case tower && !aside(side), p.HasStory() && !under(height*3/5):
			return
		case !under((height+1)/2) || !under(height/3) || !p.HasStory() && !under(height*3/4) || !tower && !aside(side):
			return
		}
		if height >= leastRows {
			yield(Spot{Sheet: p.Lay(area.Size()), Area: area, Hides: !bare})
		}
	}
}
