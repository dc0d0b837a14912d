package motion

import (
	"image"
	"math"
	"slices"
	"strconv"

	"dominoes/internal/render/board"
	"dominoes/internal/render/canvas"
	"dominoes/internal/render/geom"
	"dominoes/rules"
)

// marker hops a player's marker from their name onto their train, or back.
func marker(seat rules.Seat, placed bool) Cue {
	const hop = 2 // rows
	return Cue{Frames: moveFrames, Paint: func(on Stage, t float64) {
		i := slices.IndexFunc(on.Board.Trains, func(t board.Train) bool { return t.Train == rules.TrainOf(seat) })
		if i < 0 || on.Board.Trains[i].Status.Empty() {
			return
		}
		train := on.Board.Trains[i]
		from, to := train.Owner.Min, train.Marker()
		if placed {
			on.wipe(geom.Box(to.X, to.Y, 1, 1), to)
		} else {
			from, to = to, from
		}
		if t >= 0 {
			at := along(from, to, ease(t))
			at.Y -= int(math.Round(hop * math.Sin(math.Pi*t)))
			on.sign(at, " ⚑ ", canvas.Green)
		}
	}}
}

// points flies what a move has earned from its tile to a player's score. They wait over
// the tile first, for long enough to be read.
func points(step rules.Step, seat rules.Seat, earned int) Cue {
	const frames, waiting = 9, 0.35
	return Cue{Frames: frames, Paint: func(on Stage, t float64) {
		score := on.Seats[seat].Score
		if t < 0 || score.Empty() {
			return
		}
		from := geom.Middle(on.seat(step.Seat))
		if step.Move.Lays() {
			r := on.place(step.Move).Rect
			from = image.Pt(geom.Middle(r).X, r.Min.Y-1)
		}
		at := along(from, geom.Middle(score), ease(max(t-waiting, 0)/(1-waiting)))
		on.sign(at, " +"+strconv.Itoa(earned)+" ", canvas.Gold)
	}}
}

// sign paints a few narrow characters on a colour, about a point and inside the window.
func (on Stage) sign(at image.Point, text string, colour canvas.Colour) {
	width, most := len([]rune(text)), on.Canvas.Bounds.Max
	on.Canvas.Text(geom.Clamp(at.X-width/2, 0, most.X-width), geom.Clamp(at.Y, 0, most.Y-1), text, canvas.Bold(canvas.OnGold, colour))
}
