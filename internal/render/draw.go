package render

import (
	"fmt"
	"image"
	"slices"

	"dominoes/internal/render/board"
	"dominoes/internal/render/canvas"
	"dominoes/internal/render/company"
	"dominoes/internal/render/geom"
	"dominoes/internal/render/journal"
	"dominoes/internal/render/seating"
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

// Draw returns a scene as a frame of exactly width by height cells. The height is
// the window's, less the row that the caller keeps for its help bar.
func Draw(s Scene, t *Theme, width, height int) *Frame { return new(Easel).Draw(s, t, width, height) }

// An Easel draws one frame after another, and lays a position out only once for each
// size. The zero Easel is ready. It is for one goroutine.
type Easel struct{ memo board.Memo }

// Draw is like the function [Draw], and gives the same frame.
func (e *Easel) Draw(s Scene, t *Theme, width, height int) *Frame {
	p := newPainter(s, canvas.New(t, max(width, 0), max(height, 0)))
	if !p.table(&e.memo) {
		p.tooSmall()
	} else if s.Overlay != nil {
		s.Overlay(p.c, p.frame)
	}
	p.frame.text = p.c.String()
	return p.frame
}

// A painter draws one scene into one frame. Each part of the window has a painter of
// its own, which starts from this.
type painter struct {
	Scene
	c       *canvas.Canvas
	frame   *Frame
	seats   *company.Company
	history []rules.Event
	laid    []rules.Tile // this round's, in order
}

func newPainter(s Scene, c *canvas.Canvas) *painter {
	p := &painter{Scene: s, c: c, frame: new(Frame), history: s.View.History()}
	p.seats = company.New(company.Company{View: s.View, Seats: s.Seats, Near: s.Near, Turned: s.Turned, Marked: s.Marks.Tiles, Untold: s.Withheld >= Answers})
	p.frame.Seats = make([]seating.Spots, s.View.Options().Players())
	for _, event := range p.history {
		if laid, ok := event.(rules.Laid); ok {
			p.laid = append(p.laid, laid.Move.Tile())
		}
	}
	if p.Ghost.Kind() != rules.KindFlip && (!p.Ghost.Lays() || !previewable(s.View, p.Ghost)) {
		p.Ghost = rules.Move{}
	}
	return p
}

// isRecent reports whether the nth tile of the round, from 1, is highlighted.
func (p *painter) isRecent(n int) bool { return n > max(len(p.laid)-p.Recent, 0) }

func (p *painter) hit(h Hit) { p.frame.Hits = append(p.frame.Hits, h) }

func (p *painter) band() company.Band {
	return company.Band{Company: p.seats, Canvas: p.c, Spots: p.frame.Seats}
}

func (p *painter) highest() int { return p.View.Options().Highest() }

func (p *painter) shape() rules.Shape { return p.View.Options().Game().Shape() }

// table draws the scene in the first arrangement that has room for its board.
func (p *painter) table(memo *board.Memo) bool {
	if p.c.Bounds.Dx() < leastWidth {
		return false
	}
	shown := p
	if p.Earlier != nil {
		shown = newPainter(*p.Earlier, p.c)
		shown.frame = p.frame
	}
	r := board.Request{View: shown.View, Ghost: shown.Ghost, Solid: p.c.Theme.Solid(), Pips: p.Hand.Large, Unfold: p.Unfold, Scroll: p.Scroll}
	for a := range (arranger{p}).arrangements() {
		if !a.covers {
			r.Area, r.Steady, r.Cramped = a.board, a.steady, a.log.Empty()
			r.Boxed, r.Small = trainMargins(p.seats.LongestName, a.board.Dx())
			layout := memo.Lay(r)
			if layout == nil || a.result != nil && !layout.Strip.Empty() { // A scrap of a tree is not worth the room.
				continue
			}
			boardPainter{shown, layout}.draw()
		}
		p.surround(a)
		return true
	}
	return false
}

// surround draws everything but the board.
func (p *painter) surround(a arrangement) {
	p.header(a.header)
	p.c.Fill(a.side, canvas.Tray)
	if !p.c.Theme.ShowsTray() && !a.side.Empty() {
		p.c.Repeat(geom.Box(a.side.Min.X, a.side.Min.Y, 1, a.side.Dy()), '│', canvas.Ink{Fg: canvas.Faint})
	}
	p.c.Fill(geom.Below(p.c.Bounds, max(a.felt.Max.Y, a.header.Max.Y)), canvas.Tray)
	switch {
	case !a.ring.Empty():
		p.frame.Seats = p.seats.Round(p.c, a.ring, a.open == nil)
		if full := undealt(p.View.Options()); full > 0 {
			p.frame.Boneyard = seating.Pile(p.c, a.ring.Pile, p.View.Boneyard(), full)
		}
	case a.seatRows > 0:
		p.band().List(a.seats, a.seatRows)
	case !a.seats.Empty() && !a.seats.Overlaps(a.panel):
		p.c.Fill(geom.Box(0, a.seats.Min.Y, a.seats.Max.X, a.seats.Dy()), canvas.Tray)
		p.band().Draw(a.seats)
	}
	p.c.Lines(a.openAt, a.open)
	if (arranger{p}).sideWidth() > 0 {
		journal.Column(p.c, a.log, p.Log)
	} else {
		journal.Band(p.c, a.log, p.Log, readingWidth-2)
	}
	if p.c.Bounds.Dx() > readingWidth { // The words belong over the hand, which is centred.
		a.sayAt.X = (p.c.Bounds.Dx() - widest(a.say)) / 2
	}
	p.c.Lines(a.sayAt, a.say)
	if !a.hand.Empty() {
		p.drawHand(a.hand)
	}
	if a.result != nil {
		p.frame.MaxScroll.Y += a.result.Draw(p.c, a.panel, p.Scroll.Y)
	} else if !a.panel.Empty() {
		p.drawPanel(a.panel)
	}
	if !a.panel.Empty() {
		p.hit(Hit{Rect: a.panel, Kind: HitPanel})
	}
	p.frame.Covered = a.covers && (a.result == nil || a.result.Hides)
}

// tooSmall says what size of window would do.
func (p *painter) tooSmall() {
	width := max(p.c.Bounds.Dx(), fullWidth)
	extra := max(len(p.sayRows(width))-fullSay, 0)
	p.frame.Need = image.Pt(fullWidth, fullHeight+extra)
	if extra > 0 {
		p.frame.Need.X = width
	}
	size := fmt.Sprintf("%d×%d", p.frame.Need.X, p.frame.Need.Y+1)
	rows := styled.Wrap(styled.Line{styled.Normal.Span("Make the window at least "), styled.Title.Span(size), styled.Normal.Span(" to see the table.")}, p.c.Bounds.Dx())
	if len(rows) > p.c.Bounds.Dy() {
		rows = []styled.Line{styled.Text(styled.Title, size)}
	}
	for i, row := range rows {
		p.c.Caption(geom.Below(p.c.Bounds, (p.c.Bounds.Dy()-len(rows))/2+i), row)
	}
}

// previewable reports whether a tile can be laid as a move says: by the viewer, or by
// someone else who is to move, should they hold it.
func previewable(v *rules.View, m rules.Move) bool {
	if v.Seat() != v.Turn() {
		return v.Unseen().Has(m.Tile()) && slices.Contains(v.LegalFor(rules.NewTileSet(m.Tile())), m)
	}
	return v.Check(m) == nil
}
