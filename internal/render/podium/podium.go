// Package podium draws the end of a round or a match: a shout in large letters, the hands
// turned over and counted up in order of rank, and for a match its story in a chart.
//
// A [Result] is laid out as a [Sheet], as richly as its room allows.
package podium

import (
	"fmt"
	"image"
	"iter"
	"math"
	"slices"
	"strings"

	"dominoes/internal/render/canvas"
	"dominoes/internal/render/geom"
	"dominoes/internal/text/styled"
	"dominoes/internal/words"
	"dominoes/rules"
)

// A Result is the end of a round.
type Result struct {
	View  *rules.View // whose round is over
	Cast  words.Cast
	Notes []styled.Line // come last, like what to do next
	// ToCome is the share of the counting up and the celebration that is still to come.
	// It moves nothing about, and is 0 in a still frame.
	ToCome float64
}

// Title says what is over, after what the table shouts.
func (r *Result) Title() string {
	title := fmt.Sprintf("Round %d is over", r.View.Round())
	if r.final() {
		title = "The match is over"
	}
	return strings.Join(append(words.Shouts(r.View), title), " ")
}

func (r *Result) final() bool { return r.View.Status() == rules.MatchOver }

// HasStory reports whether the result comes with a chart, as a match of several rounds does.
func (r *Result) HasStory() bool { return r.final() && len(r.View.Results()) > 1 }

// A Podium lays a result out for one theme.
type Podium struct {
	*Result
	theme  *canvas.Theme
	colour func(rules.Seat) canvas.Colour
	round  rules.Result
	ranks  []words.Rank
}

// New returns the podium of a result, given the colour that each seat is known by.
func New(r *Result, theme *canvas.Theme, colour func(rules.Seat) canvas.Colour) *Podium {
	results := r.View.Results()
	return &Podium{r, theme, colour, results[len(results)-1], words.Ranking(&r.View.Table)}
}

// Lay returns the richest sheet that fits a size, or else the barest, which must scroll.
func (p *Podium) Lay(size image.Point) Sheet {
	width, rows := size.X-2, size.Y-1
	account, notes := p.account(width), text(width, p.Notes...)
	bodies := p.hands
	if p.HasStory() {
		bodies = p.stories
	}
	// A round gives up its shout before its pips, and a match its pips before its cheer.
	var best part
	heads := p.heads(width, rows)
	for _, head := range heads {
		room := rows - head.Y - account.Y - notes.Y
		if best.draw != nil && (p.final() || best.pips) {
			break
		}
		for body := range bodies(width, room) {
			if body.X > width || body.Y > room {
				continue
			}
			if best.draw == nil || body.pips {
				best = spaced(rows, head, account, body, notes)
			}
			break
		}
	}
	if best.draw != nil {
		return Sheet{p, best}
	}
	if !p.HasStory() {
		return Sheet{p, stack(0, heads[len(heads)-1], account, notes, p.list(width, packed))}
	}
	room := rows - account.Y - notes.Y - 1 // The last row says that there is more: the hands.
	if heads[0].Y+len(p.ranks) > room {
		heads = heads[len(heads)-1:]
	}
	return Sheet{p, stack(0, heads[0], account, p.briefStory(width, room-heads[0].Y), notes,
		text(width, nil, styled.Text(styled.Title, "The last round")), p.list(width, packed))}
}

// hands yields the ways to show the hands, the richest first.
func (p *Podium) hands(width, _ int) iter.Seq[part] {
	return func(yield func(part) bool) {
		for cards := range p.cards(width) {
			if !yield(cards) {
				return
			}
		}
		_ = yield(p.list(width, airy)) && yield(p.list(width, packed))
	}
}

// account says why the round ended, and does its arithmetic.
func (p *Podium) account(width int) part {
	account := p.Cast.Result(p.View.Options(), p.round)
	return text(width, styled.Line{styled.Strong.Span(account.Why + " "), styled.Normal.Span(account.Points)})
}

// counted returns as much of a figure as has been counted up.
func (p *Podium) counted(n int) int { return n - int(math.Round(float64(n)*p.ToCome)) }

// total returns a seat's total as far as it has been counted up.
func (p *Podium) total(seat rules.Seat) int {
	return p.round.Totals[seat] - p.round.Award[seat] + p.counted(p.round.Award[seat])
}

// points returns what the round brought a seat, with its sign, in a least width.
func (p *Podium) points(seat rules.Seat, width int) styled.Span {
	role, points := styled.Normal, p.round.Points[seat]
	if points > 0 && !p.View.Options().Game().LowestWins() {
		role = styled.Good
	}
	return role.Span(fmt.Sprintf("%+*d", width, points-p.round.Award[seat]+p.counted(p.round.Award[seat])))
}

// hand returns what a seat was left with or took, the highest first.
func (p *Podium) hand(seat rules.Seat) []rules.Tile {
	hand := slices.Collect(p.round.Hands[seat].All())
	slices.Reverse(hand)
	return hand
}

// Worth says what a seat's hand comes to.
func (r *Result) Worth(seat rules.Seat) string {
	round := r.View.Results()[len(r.View.Results())-1]
	switch held := round.Hands[seat].Len(); {
	case round.Scoring == rules.ScoreTaken:
		return "took " + words.Count(held/2, "pair")
	case r.View.Tower().Eliminated(seat):
		return "eliminated"
	case r.View.Options().Has(rules.TraitElimination):
		return "still in"
	case held == 0:
		return "went out"
	default:
		return words.Cost(round, seat)
	}
}

// place writes a rank, or a star for those who have won the match.
func (p *Podium) place(rank words.Rank) string {
	if slices.Contains(p.View.Winners(), rank.Seat) {
		return "★"
	}
	return words.Ordinal(rank.Place)
}

// A Sheet is a result that has been laid out.
type Sheet struct {
	podium *Podium
	body   part
}

// Rows returns the rows that the sheet takes, its title included.
func (s Sheet) Rows() int { return 1 + s.body.Y }

// Draw draws the sheet in the middle of an area as wide as it was laid out for. If that
// is too low it is scrolled by some rows, and Draw returns the most that it can be.
func (s Sheet) Draw(c *canvas.Canvas, area image.Rectangle, scroll int) (most int) {
	c.Fill(area, canvas.Tray)
	c.Rule(area, styled.Text(styled.Title, s.podium.Title()))
	area = geom.Below(area, 1)
	whole := canvas.New(c.Theme, area.Dx(), max(s.body.Y, area.Dy()))
	whole.Fill(whole.Bounds, canvas.Tray)
	at := whole.Bounds.Size().Sub(s.body.Point).Div(2)
	if s.body.draw(whole, at); s.podium.final() {
		confetti(whole, image.Rectangle{at, at.Add(s.body.Point)}, s.podium.ToCome)
	}
	if s.body.Y <= area.Dy() {
		c.Paste(area, whole, 0)
		return 0
	}
	most = s.body.Y - area.Dy() + 1
	c.Paste(geom.Box(area.Min.X, area.Min.Y, area.Dx(), area.Dy()-1), whole, geom.Clamp(scroll, 0, most))
	c.More(geom.Below(area, area.Dy()-1), scroll >= most)
	return most
}
