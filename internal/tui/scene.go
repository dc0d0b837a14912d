package tui

import (
	"fmt"
	"slices"
	"strconv"

	"dominoes/internal/player"
	"dominoes/internal/render"
	"dominoes/internal/sitting"
	"dominoes/internal/text/styled"
	"dominoes/internal/words"
	"dominoes/rules"
)

// logEvents is how far back a scene's log reaches: more than any window shows.
const logEvents = 120

// sceneOf returns the scene of a view, with its seats, its log and the latest
// tiles highlighted. Screens add the hand, and what they have to say.
func sceneOf(view *rules.View, seats []player.Seat, cast words.Cast) render.Scene {
	history := view.History()
	scene := render.Scene{View: view, Hand: render.Hand{Cursor: -1}, Recent: 1}
	for seat := range view.Options().Seats() {
		scene.Seats = append(scene.Seats, render.Seat{Name: seats[seat].Name, Level: seats[seat].Level.String()})
	}
	news := sitting.Since(history, view.Turn())
	if !view.Over() {
		for _, event := range history {
			remark(scene.Seats, event)
		}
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

// remark notes beside a player's name what their last turn gave away.
func remark(seats []render.Seat, event rules.Event) {
	const mostNumbers = 3 // beyond which nobody would read them
	var lacked rules.Numbers
	switch e := event.(type) {
	case rules.Drew:
		lacked = e.Lacked
	case rules.Passed:
		lacked = e.Lacked
	}
	seat, ok := sitting.Mover(event)
	switch {
	case !ok:
	case lacked == 0 || lacked.Len() > mostNumbers:
		seats[seat].Remark = ""
	default:
		seats[seat].Remark = "had no " + lacked.String()
	}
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

// freshTiles returns what the viewer has drawn since they last laid a tile or
// passed.
func freshTiles(view *rules.View) rules.TileSet {
	var fresh rules.TileSet
	for _, event := range slices.Backward(view.History()) {
		if e, ok := event.(rules.Drew); ok && !e.Hidden {
			fresh = fresh.With(e.Tile)
		} else if seat, ok := sitting.Mover(event); ok && seat == view.Seat() {
			break
		}
	}
	return fresh
}

// resultPanel gives the account of a round that is over: why, every hand, and the
// arithmetic.
//
//	Noor went out. Noor scores the opponents' pips: 14.
//	Ada    +0  total 42  14 pips  [5|5] [4|0]
//	Noor  +14  total 71  went out
func resultPanel(view *rules.View, cast words.Cast) *render.Panel {
	results := view.Results()
	result := results[len(results)-1]
	account := cast.Result(view.Options(), result)
	panel := &render.Panel{Title: fmt.Sprintf("Round %d is over", view.Round()), Airy: true}
	if view.Status() == rules.MatchOver {
		panel.Title = "The match is over"
	}
	if standing := cast.Standing(&view.Table); standing != "" {
		panel.Lines = append(panel.Lines, styled.Text(styled.Good, standing))
	}
	panel.Lines = append(panel.Lines, styled.Line{
		styled.Strong.Span(account.Why + " "), styled.Normal.Span(account.Points),
	})

	const longestName = 14
	names := 0
	for _, name := range cast.Names {
		names = max(names, min(styled.Width(name), longestName))
	}
	digits := func(figures []int) int { return len(strconv.Itoa(slices.Max(figures))) }
	for seat := range view.Options().Seats() {
		points := styled.Normal.Span(fmt.Sprintf("  %+*d", 1+digits(result.Points), result.Points[seat]))
		if result.Points[seat] > 0 && !view.Options().Game().LowestWins() {
			points.Role = styled.Good
		}
		panel.Lines = append(panel.Lines, slices.Concat(styled.Line{
			styled.Strong.Span(styled.Fit(cast.Name(seat), names)),
			points,
			styled.Normal.Span(fmt.Sprintf("  total %*d  ", digits(result.Totals), result.Totals[seat])),
		}, finalHand(result, seat)))
	}
	return panel
}

// finalHand shows what a seat was left with.
func finalHand(result rules.Result, seat rules.Seat) styled.Line {
	hand := slices.Collect(result.Hands[seat].All())
	slices.Reverse(hand)
	switch {
	case result.Scoring == rules.ScoreTaken:
		return styled.Text(styled.Dim, "took "+words.Count(len(hand)/2, "pair"))
	case result.Ending == rules.LastStanding:
		return append(styled.Line{styled.Hang}, styled.Tiles(hand...)...)
	case len(hand) == 0:
		return styled.Text(styled.Dim, "went out")
	default:
		cost := styled.Dim.Span(fmt.Sprintf("%-8s ", words.Cost(result, seat)))
		return append(styled.Line{cost, styled.Hang}, styled.Tiles(hand...)...)
	}
}
