package render

import (
	"fmt"
	"slices"
	"strconv"

	"dominoes/internal/render/board"
	"dominoes/internal/render/canvas"
	"dominoes/internal/render/company"
	"dominoes/internal/render/face"
	"dominoes/internal/render/geom"
	"dominoes/internal/render/railway"
	"dominoes/internal/render/seating"
	"dominoes/internal/text/styled"
	"dominoes/internal/words"
	"dominoes/rules"
)

const (
	statusWidth = 16  // fits "⚑ cover" and a short name, or a seat's note
	roomyTrains = 100 // the columns of a board on which the status follows a boxed train
)

// trainMargins returns the room for the words beside trains of boxed and of small
// tiles, on a board of a given width.
func trainMargins(longestName, width int) (boxed, small board.Margins) {
	boxed.Owner = max(company.MarkerWidth+company.FiguresWidth, min(company.MarkerWidth+longestName, width/5)) + 1
	if width >= roomyTrains {
		boxed.Status = statusWidth
	}
	names := geom.Clamp(longestName, len("Mexican"), width/8)
	return boxed, board.Margins{Owner: company.MarkerWidth + names + company.FiguresWidth + 1, Status: min(statusWidth, width/5)}
}

// A trainsPainter draws trains, each in its owner's colour.
//
//	  Grace    96 pts  2 tiles  ⚑ marker
//	╠═+4[9|3][3|11][11|6]‹6› ┴╨▸═══════════
type trainsPainter boardPainter

func (p trainsPainter) draw() {
	railway.Station(p.c, p.Layout)
	for _, t := range p.Trains {
		open := slices.ContainsFunc(p.Ends, func(e board.End) bool { return e.Train == t.Train && e.Live }) && !p.View.Over() && p.Withheld < Answers
		rail := p.colour(t)
		if rail == canvas.Mexican { // Too dark for a thin line.
			rail = canvas.Chalk
		}
		railway.Rail(p.c, t, rail, open || p.previewed(t))
		railway.Gate(p.c, t, p.colour(t))
		railway.Locomotive(p.c, t, p.colour(t))
	}
	boardPainter(p).tiles()
	if !p.Preview.Rect.Empty() && p.Absent.IsEmpty() {
		p.c.Fill(p.Preview.Rect, p.c.Background(p.Preview.Rect.Min.X, p.Preview.Rect.Min.Y))
		face.Draw(p.c, p.Preview, face.Ghost)
		p.hit(Hit{Rect: p.Preview.Rect, Kind: HitPlace, Move: p.Ghost})
	}
	for _, f := range p.Folds {
		boardPainter(p).sign(f.At, styled.Text(styled.Dim, "+"+strconv.Itoa(f.Tiles)), Hit{Kind: HitFold})
	}
	for _, t := range p.Trains {
		for _, tile := range t.Tiles {
			if !p.Absent.Has(tile.Value()) {
				railway.Carriage(p.c, tile, p.colour(t))
			}
		}
		p.head(t)
		p.label(t)
		if !t.Owner.Empty() {
			p.status(t, p.owner(t))
		}
		if slices.Contains(p.Marks.Trains, t.Train) {
			p.mark(t)
		}
	}
}

// mark puts a hint's star where a train leaves the station.
func (p trainsPainter) mark(t board.Train) {
	if p.Size.Boxed() {
		p.c.Text(t.Track.Min.X, t.Track.Min.Y, " "+string(face.Star)+" ", markInk)
	} else {
		p.c.Set(t.Junction().X, t.Junction().Y, face.Star, markInk)
	}
}

func (p trainsPainter) colour(t board.Train) canvas.Colour {
	switch {
	case t.Train != rules.Mexican:
		return p.seats.Colour(t.Train.Owner())
	case p.c.Theme.Solid():
		return canvas.Mexican
	default:
		return canvas.Bright
	}
}

func (p trainsPainter) previewed(t board.Train) bool {
	return p.Ghost.Kind() == rules.KindTrain && p.Ghost.Train() == t.Train
}

// head writes on a locomotive the number that its train needs, as ‹4› on gold if the
// train may be used.
func (p trainsPainter) head(t board.Train) {
	plate, k := t.Plate, canvas.Bold(canvas.OnGold, p.colour(t))
	if !p.c.Theme.Solid() {
		k = canvas.Ink{Fg: p.colour(t)}
	} else if t.Train == rules.Mexican {
		k.Fg = canvas.Ivory
	}
	number := ""
	if i := slices.IndexFunc(p.Ends, func(e board.End) bool { return e.Train == t.Train }); i >= 0 && !p.View.Over() {
		e := p.Ends[i]
		if number = strconv.Itoa(e.Number); e.Live && p.Withheld < Answers {
			number, k = "‹"+number+"›", canvas.Bold(canvas.OnGold, canvas.Gold)
			if p.c.Theme.Solid() { // A light theme's gold is as dark as its locomotives.
				k = canvas.Bold(canvas.Pip, canvas.Lit)
			}
		}
		p.hit(Hit{Rect: plate, Kind: HitEnd, Train: e.Train, Number: e.Number})
	} else if p.previewed(t) && !plate.Empty() {
		number = strconv.Itoa(p.Ghost.Tile().Other(p.View.Trains().End(t.Train)))
	}
	p.c.Fill(plate, k.Bg)
	p.c.Text(plate.Min.X+(plate.Dx()-styled.Width(number))/2, plate.Min.Y, number, k)
}

// label writes the key that chooses a train, if the chosen tile may go there.
func (p trainsPainter) label(t board.Train) {
	i := slices.IndexFunc(p.Places, board.End{Train: t.Train}.Takes)
	if i < 0 || p.Places[i].Kind() != rules.KindTrain || p.previewed(t) && len(p.Places) == 1 {
		return
	}
	label, x := boardPainter(p).label(i), t.Label.Min.X
	if t.West {
		x = t.Label.Max.X - label.Width()
	}
	p.c.Line(x, t.Label.Min.Y, label)
	p.hit(Hit{Rect: t.Label.Union(t.Head), Kind: HitPlace, Move: p.Places[i]})
}

// owner draws whose a train is. With more than a row, the figures go under the name.
// It returns the owner's note if there is no room for that.
func (p trainsPainter) owner(t board.Train) (left styled.Line) {
	seat, r := t.Train.Owner(), t.Owner
	names := r.Dx() - company.MarkerWidth - 1
	if seat != rules.NoSeat {
		p.frame.Seats[seat] = seating.Spots{Name: r, Score: r, Hand: r}
	}
	switch {
	case seat == rules.NoSeat:
		p.c.Line(r.Min.X+company.MarkerWidth, r.Min.Y+r.Dy()/2, styled.Text(styled.Strong, "Mexican"))
	case r.Dy() > 1:
		x := p.name(t, names) + 1
		p.c.Line(r.Min.X, r.Min.Y+1, p.seats.Figures(seat))
		if note := p.seats.Note(seat, names); x+note.Width() < r.Max.X {
			p.c.Line(x, r.Min.Y, note)
		} else if r.Dy() > 2 {
			p.c.Line(r.Min.X+company.MarkerWidth, r.Min.Y+2, note.Cut(names))
		} else {
			left = note
		}
	default:
		figures := p.seats.Figures(seat)
		if names-figures.Width() < company.LeastName {
			figures = styled.Line{figures[0], styled.Dim.Span(" ▮"), p.seats.HeldRole(seat).Span(fmt.Sprintf("%-2d", p.View.Held(seat)))}
		}
		p.name(t, max(names-figures.Width(), 1))
		p.c.Line(r.Max.X-1-figures.Width(), r.Min.Y, figures)
		left = p.seats.Note(seat, t.Status.Dx())
	}
	return left
}

// name draws the name of a train's owner, lit if it is their turn, and returns the
// column after it.
func (p trainsPainter) name(t board.Train, width int) int {
	at, plate := t.Owner.Min, p.seats.Nameplate(t.Train.Owner(), width)
	if t.Train.Owner() == p.View.Turn() && p.Withheld < Answers {
		return p.c.Text(at.X, at.Y, plate.String()+" ", canvas.Bold(canvas.OnGold, p.colour(t))) - 1
	}
	return p.c.Tinted(at.X, at.Y, plate, p.colour(t))
}

// A signal is something to say of a train, at length and in short.
type signal struct {
	long, short string
	ink         canvas.Ink
}

// signals returns what must be said of a train: that it has a marker, that its double
// is open, and who laid the round's last tile on it, or that its owner led the engine.
func (p trainsPainter) signals(t board.Train) (all []signal) {
	trains := p.View.Trains()
	if trains.HasMarker(t.Train) && !p.View.Over() {
		all = append(all, signal{"⚑ marker", "⚑", canvas.Bold(canvas.Green, canvas.Felt)})
	}
	next, binding := trains.OpenDouble()
	switch i := slices.Index(trains.OpenDoubles(), t.Train); {
	case i < 0 || p.View.Over() || p.Withheld >= Answers:
	case binding && next == t.Train:
		all = append(all, signal{" cover this ", "cover", canvas.Bold(canvas.OnGold, canvas.Red)})
	default:
		all = append(all, signal{"cover " + words.Ordinal(i+1), words.Ordinal(i + 1), canvas.Bold(canvas.Red, canvas.Felt)})
	}
	if laid, _, ok := lastEvent[rules.Laid](p.history); ok && p.Recent > 0 {
		train, verb := rules.TrainOf(laid.Seat), " led "
		if laid.Move.Kind() == rules.KindTrain {
			train, verb = laid.Move.Train(), " played "
		}
		if train == t.Train {
			long, short := p.seats.ShortName(laid.Seat, statusWidth), p.seats.ShortName(laid.Seat, company.LeastName)
			all = append(all, signal{" " + long + verb, " " + short + " ", canvas.Bold(canvas.OnGold, p.seats.Colour(laid.Seat))})
		}
	}
	return all
}

// status draws a train's signals, shortening them in turn until all fit, and then its
// remark if there is room.
func (p trainsPainter) status(t board.Train, note styled.Line) {
	signals, width := p.signals(t), -1
	for _, s := range signals {
		width += styled.Width(s.long) + 1
	}
	for i := 0; i < len(signals) && width > t.Status.Dx(); i++ {
		width -= styled.Width(signals[i].long) - styled.Width(signals[i].short)
		signals[i].long = signals[i].short
	}
	at := t.Marker()
	p.c.Fill(t.Status, canvas.Felt)
	for _, s := range signals {
		at.X = p.c.Text(at.X, at.Y, styled.Text(styled.Normal, s.long).Cut(max(t.Status.Max.X-at.X, 0)).String(), s.ink) + 1
	}
	if remark := p.remark(t, note); len(signals) == 0 || at.X+remark.Width() <= t.Status.Max.X {
		p.c.Line(at.X, at.Y, remark.Cut(t.Status.Max.X-at.X))
	}
}

// remark returns what else may be said of a train, or failing that its owner's note.
func (p trainsPainter) remark(t board.Train, note styled.Line) styled.Line {
	ended := slices.ContainsFunc(p.history, func(event rules.Event) bool {
		e, ok := event.(rules.TrainEnded)
		return ok && e.Train == t.Train
	})
	switch owner := t.Train.Owner(); {
	case p.Withheld >= Answers && owner != p.View.Seat():
		return nil
	case ended:
		return styled.Text(styled.Dim, "ended")
	case owner == rules.NoSeat:
		return styled.Text(styled.Dim, "anyone's")
	case owner == p.View.Seat():
		return styled.Text(styled.Accent, "yours")
	default:
		return note
	}
}
