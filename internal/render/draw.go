package render

import (
	"fmt"
	"image"

	"dominoes/internal/text/styled"
	"dominoes/rules"
)

// Every position fits a window of 80 by 24, less a row for the help bar, with four
// rows of [Scene.Say].
const (
	fullWidth  = 80
	fullHeight = 23
	fullSay    = 4

	leastWidth   = 30  // below this, nothing is tried
	readingWidth = 110 // rows of words longer than this are hard to follow
)

// A shape is how one [rules.Shape] of table is drawn.
type shape struct {
	// board draws the table in an area. If it does not fit, board draws nothing and
	// reports false.
	board    func(p *painter, area image.Rectangle) bool
	sideFrom int  // the width of window that has room for a side column
	seated   bool // the board names the players itself
}

func (p *painter) shape() shape {
	switch p.View.Options().Game().Shape() {
	case rules.ShapeTrains:
		return shape{board: (*painter).trainsBoard, sideFrom: 140, seated: true}
	case rules.ShapeTower:
		return shape{board: (*painter).towerBoard, sideFrom: 78}
	case rules.ShapeGrid:
		return shape{board: (*painter).gridBoard, sideFrom: 160}
	default:
		return shape{board: (*painter).layoutBoard, sideFrom: 140}
	}
}

// Draw returns a scene as a frame of exactly width by height cells. The height is
// the window's, less the row that the caller keeps for its help bar.
func Draw(s Scene, t *Theme, width, height int) *Frame {
	p := newPainter(s, t, max(width, 0), max(height, 0))
	if !p.table() {
		p.tooSmall()
	}
	p.frame.text = p.String()
	return p.frame
}

// table draws the scene in the first arrangement that has room for its board.
func (p *painter) table() bool {
	if p.bounds.Dx() < leastWidth {
		return false
	}
	for a := range p.arrangements() {
		p.steady = a.steady
		if a.covers || p.shape().board(p, a.board) {
			p.surround(a)
			return true
		}
	}
	return false
}

// surround draws everything but the board.
func (p *painter) surround(a arrangement) {
	p.header(a.header)
	p.fill(a.side, tray)
	if !p.theme.trayed && !a.side.Empty() {
		p.repeat(box(a.side.Min.X, a.side.Min.Y, 1, a.side.Dy()), '│', ink{fg: faint})
	}
	p.fill(below(p.bounds, max(a.board.Max.Y, a.header.Max.Y)), tray)
	switch {
	case a.seatRows > 0:
		p.seatList(a.seats, a.seatRows)
	case !a.seats.Empty() && !a.seats.Overlaps(a.panel):
		p.fill(box(0, a.seats.Min.Y, a.seats.Max.X, a.seats.Dy()), tray)
		p.seatBand(a.seats)
	}
	p.rows(a.openAt, a.open)
	if p.sideWidth() > 0 {
		p.logColumn(a.log)
	} else {
		p.logBand(a.log)
	}
	if p.bounds.Dx() > readingWidth { // The words belong over the hand, which is centred.
		a.sayAt.X = (p.bounds.Dx() - widest(a.say)) / 2
	}
	p.rows(a.sayAt, a.say)
	if !a.hand.Empty() {
		p.drawHand(a.hand)
	}
	if !a.panel.Empty() {
		p.drawPanel(a.panel)
	}
	p.frame.Covered = a.covers
}

// tooSmall says what size of window would do.
func (p *painter) tooSmall() {
	width := max(p.bounds.Dx(), fullWidth)
	extra := max(len(p.sayRows(width))-fullSay, 0)
	p.frame.Need = image.Pt(fullWidth, fullHeight+extra)
	if extra > 0 {
		p.frame.Need.X = width
	}
	size := fmt.Sprintf("%d×%d", p.frame.Need.X, p.frame.Need.Y+1)
	rows := styled.Wrap(styled.Line{styled.Normal.Span("Make the window at least "), styled.Title.Span(size), styled.Normal.Span(" to see the table.")}, p.bounds.Dx())
	if len(rows) > p.bounds.Dy() {
		rows = []styled.Line{styled.Text(styled.Title, size)}
	}
	for i, row := range rows {
		p.caption(below(p.bounds, (p.bounds.Dy()-len(rows))/2+i), row)
	}
}
