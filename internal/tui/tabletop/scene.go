package tabletop

import (
	"slices"

	"dominoes/internal/player"
	"dominoes/internal/present"
	"dominoes/internal/render"
	"dominoes/internal/render/podium"
	"dominoes/internal/text/styled"
	"dominoes/internal/words"
	"dominoes/rules"
)

// logEvents is how far back a scene's log reaches: more than any window shows.
const logEvents = 120

// Scene returns the scene of a view, with its seats, its log and the latest
// tiles highlighted. Screens add the hand, and what they have to say.
func Scene(view *rules.View, seats []player.Seat, cast words.Cast) render.Scene {
	history := view.History()
	scene := render.Scene{View: view, Title: words.Title(view.Options()), Hand: render.Hand{Cursor: -1}, Recent: 1}
	for seat := range view.Options().Seats() {
		scene.Seats = append(scene.Seats, render.Seat{Name: seats[seat].Name, Level: seats[seat].Level.String()})
	}
	news := view.Since(view.Turn())
	if !view.Over() {
		for _, step := range view.Steps() {
			scene.Seats[step.Seat].Remark, scene.Seats[step.Seat].Shout = remark(step), words.Shout(step)
		}
		scene.Seats[view.Turn()].Shout = "" // It has been all round the table.
		scene.Recent = max(countLaid(news), 1)
	}
	older := history[:len(history)-len(news)]
	for _, sentence := range cast.Events(older[max(len(older)-logEvents, 0):]) {
		scene.Log = append(scene.Log, styled.Text(styled.Dim, sentence))
	}
	for _, sentence := range cast.Events(news) {
		scene.Log = append(scene.Log, styled.Text(styled.Normal, sentence))
	}
	return scene
}

// NextPerson returns the first person from the turn on, or else the first seat. The table
// faces them while no hand is shown, so that it turns only once between two people.
func NextPerson(view *rules.View, seats []player.Seat) rules.Seat {
	for i := range seats {
		if seat := (max(int(view.Turn()), 0) + i) % len(seats); seats[seat].IsPerson() {
			return rules.Seat(seat)
		}
	}
	return 0
}

// remark says what a move gave away, to stand beside its player's name.
func remark(step rules.Step) string {
	const mostNumbers = 3 // beyond which nobody would read them
	var lacked rules.Numbers
	switch e := step.Events[0].(type) {
	case rules.Drew:
		lacked = e.Lacked
	case rules.Passed:
		lacked = e.Lacked
	}
	if lacked == 0 || lacked.Len() > mostNumbers {
		return ""
	}
	return "had no " + lacked.String()
}

func countLaid(events []rules.Event) int {
	laid := 0
	for _, event := range events {
		if _, ok := event.(rules.Laid); ok {
			laid++
		}
	}
	return laid
}

// FreshTiles returns what the viewer has drawn since they last laid a tile or
// passed.
func FreshTiles(view *rules.View) rules.TileSet {
	var fresh rules.TileSet
	for _, step := range slices.Backward(view.Steps()) {
		for _, event := range step.Events {
			if e, ok := event.(rules.Drew); ok && !e.Hidden {
				fresh = fresh.With(e.Tile)
			}
		}
		if step.Seat == view.Seat() && step.Move != rules.DrawMove() {
			break
		}
	}
	return fresh
}

// AddResult puts the end of a round into its scene, with some notes under it. The hands
// are turned over at the seats too, for when the result is put aside. Where some
// were not seen there is no ranking to celebrate, and the result is told in words.
func AddResult(scene *render.Scene, cast words.Cast, notes ...styled.Line) {
	view := scene.View
	scene.Panel = &render.Panel{Result: &podium.Result{View: view, Cast: cast, Notes: notes}}
	if results := view.Results(); view.Options().Has(rules.TraitHands) {
		for seat, hand := range results[len(results)-1].Hands {
			if !hand.IsEmpty() || results[len(results)-1].Unseen == nil {
				scene.Seats[seat].Hand = slices.AppendSeq([]rules.Tile{}, hand.All())
			}
		}
		if results[len(results)-1].Unseen != nil {
			scene.Panel = Panel(present.NewResult(view, cast).Panel(notes...))
		}
	}
}

// Panel returns a panel as the table draws it.
func Panel(p present.Panel) *render.Panel { return &render.Panel{Title: p.Title, Lines: p.Lines} }

// PressSpace asks for Space, to do something.
func PressSpace(to string) styled.Line {
	return styled.Line{styled.Dim.Span("Press "), styled.Accent.Span("Space"), styled.Dim.Span(" " + to + ".")}
}
