package render

import (
	"image"
	"slices"

	"dominoes/internal/render/board"
	"dominoes/internal/render/face"
	"dominoes/internal/render/geom"
	"dominoes/internal/text/styled"
	"dominoes/rules"
)

const statusWidth = 11 // fits "cover this", after a space

var marker = styled.Text(styled.Good, "⚑ marker")

// trainMargins returns the room for the words beside trains of boxed and of small
// tiles, on a board of a given width.
func (p seatPainter) trainMargins(width int) (boxed, small board.Margins) {
	boxed = board.Margins{Owner: max(markerWidth+figuresWidth, min(markerWidth+p.longestName, width/5)) + 1, Status: statusWidth}
	names := geom.Clamp(p.longestName, len("Mexican"), width/8)
	return boxed, board.Margins{Owner: markerWidth + names + figuresWidth + 1, Status: geom.Clamp(width/7, statusWidth, noteWidth+2)}
}

// trainWords says whose a train is, and how it stands. Beside boxed tiles the figures
// go under the name, and the status over the end.
//
//	▶ Ada    118 pts  7 tiles     ╭─+4[9|3][3|11][11|6]‹6›     yours
//	  Grace   96 pts  2 tiles ╭12╮├─[12|4][4|4][4|10]‹10›      ⚑ marker
func (p boardPainter) trainWords(t board.Train) {
	p.seats.trainOwner(t.Train.Owner(), t.Owner, p.Size.Boxed())
	if slices.Contains(p.Marks.Trains, t.Train) {
		p.c.Set(t.Junction.X, t.Junction.Y, face.Star, markInk)
	}
	status, at := p.trainStatus(t.Train), t.Status.Min
	switch {
	case !p.Size.Boxed():
		if status == nil {
			status = p.seats.note(t.Train.Owner(), t.Status.Dx())
		}
		p.c.Line(at.X, at.Y, status.Cut(t.Status.Dx()))
	case p.Ghost.Kind() != rules.KindTrain || p.Ghost.Train() != t.Train:
		p.c.Line(at.X, at.Y, status)
	}
}

// trainOwner draws a seat in the row before its train, or if tall in three rows.
func (p seatPainter) trainOwner(owner rules.Seat, row image.Rectangle, tall bool) {
	at, names := row.Min, row.Dx()-markerWidth-1
	switch {
	case owner == rules.NoSeat:
		p.c.Line(at.X+markerWidth, at.Y, styled.Text(styled.Strong, "Mexican"))
	case tall:
		x := p.c.Line(at.X, at.Y-1, p.nameplate(owner, names)) + 1
		p.c.Line(at.X, at.Y, p.figures(owner))
		if note := p.note(owner, names); x+note.Width() < row.Max.X {
			p.c.Line(x, at.Y-1, note)
		} else {
			p.c.Line(at.X+markerWidth, at.Y+1, note.Cut(names))
		}
	default:
		p.c.Line(at.X, at.Y, p.nameplate(owner, names-figuresWidth))
		p.c.Line(row.Max.X-1-figuresWidth, at.Y, p.figures(owner))
	}
}

// trainStatus returns the most pressing thing to say of a train, if anything.
func (p boardPainter) trainStatus(train rules.Train) styled.Line {
	trains, owner := p.View.Trains(), train.Owner()
	ended := slices.ContainsFunc(p.history, func(event rules.Event) bool {
		e, ok := event.(rules.TrainEnded)
		return ok && e.Train == train
	})
	switch double, open := trains.OpenDouble(); {
	case open && double == train && !p.View.Over():
		return styled.Text(styled.Bad, "cover this")
	case ended:
		return styled.Text(styled.Dim, "ended")
	case owner == rules.NoSeat:
		return styled.Text(styled.Dim, "anyone's")
	case trains.HasMarker(train):
		return marker
	case owner == p.View.Seat():
		return styled.Text(styled.Accent, "yours")
	default:
		return nil
	}
}
