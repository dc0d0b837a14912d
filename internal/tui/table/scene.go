package table

import (
	"slices"
	"strings"

	"dominoes/internal/hotseat"
	"dominoes/internal/render"
	"dominoes/internal/text/styled"
	"dominoes/internal/tui/tabletop"
	"dominoes/internal/words"
	"dominoes/rules"
)

// Draw takes its tiles only from the view, and from the hands that may be shown.
func (t *table) Draw(width, height int) string {
	g := t.game
	if g.Phase == hotseat.Gathering {
		return drawInvitation(t.window, g, t.links, t.notice, width, height)
	}
	scene := tabletop.Scene(g.View, g.Seats, g.Cast)
	t.window.Dress(&scene, g.Seats)
	scene.Turned, scene.Near = g.FaceUp, tabletop.NextPerson(g.View, g.Seats)
	if g.SaveErr != nil {
		scene.Alert = "not saving"
	}

	switch g.Phase {
	case hotseat.RoundOver:
		tabletop.AddResult(&scene, g.Cast)
	case hotseat.MatchOver:
		tabletop.AddResult(&scene, g.Cast, t.afterwards()...)
	case hotseat.HandOver:
		scene.Panel = handOver(g.Cast.Name(g.View.Turn()), g.Missed(), width, height)
		scene.Log = nil // The panel tells what is new to them, and they have seen the rest.
	default:
		if t.picker.AddTo(&scene); t.guide.holds(g) {
			scene.Hand.Cursor, scene.Ghost, scene.Places = -1, rules.Move{}, nil
		}
		scene.Hand.Fresh = tabletop.FreshTiles(g.View)
		scene.Say = []styled.Line{prompt(g, &t.picker)}
		addUnseen(&scene, g.Unseen())
	}
	for seat := range g.View.Options().Seats() {
		if seat != g.View.Seat() && !g.View.Over() {
			scene.Seats[seat].Hand = g.Hands[seat]
		}
	}
	t.browser.addTo(&scene, g)
	t.company.addTo(&scene, g)
	t.coach.AddTo(&scene, t.picker.Highlighted(), g.Address, width, height)
	if t.notice != nil {
		scene.Say = []styled.Line{t.notice}
	}
	if bonuses := g.Cast.FreshBonuses(g.View); bonuses != "" && scene.Panel == nil {
		scene.Say = append([]styled.Line{styled.Text(styled.Good, "★ "+bonuses)}, scene.Say...)
	}
	if t.guide != nil {
		t.guide.addTo(&scene, g, t.notice == nil && t.coach.Silent())
	}
	scene.Say = append(t.window.Warned(), scene.Say...)
	return t.Paint(scene, t.window.Theme, width, height)
}

// afterwards returns what closes a match: the evening's tally, and what to play next.
func (t *table) afterwards() (lines []styled.Line) {
	if t.guide != nil {
		return nil
	}
	if t.links.Tally != nil {
		if tally := t.links.Tally(t.game); tally != nil {
			lines = append(lines, tally)
		}
	}
	offer := styled.Line{styled.Normal.Span("Press "), styled.Title.Span("n"), styled.Normal.Span(" to play again")}
	if t.offersGames() {
		offer = append(offer, styled.Normal.Span(", or "), styled.Title.Span("g"), styled.Normal.Span(" for another game with the same people"))
	}
	return append(lines, append(offer, styled.Normal.Span(".")))
}

// handOver asks for the next person, and tells them what they have missed. Where that is
// too much, the oldest of what does not touch them gives way.
func handOver(name string, missed words.Recap, width, height int) *render.Panel {
	news := func(cut string) styled.Line {
		yours, others := strings.Join(missed.Yours, " "), cut+strings.Join(missed.Others, " ")
		if yours != "" && others != "" {
			yours += " "
		}
		return styled.Line{styled.Accent.Span(yours), styled.Normal.Span(others)}
	}
	rows, line := max(height/12, 1)*2+1, news("")
	for len(missed.Others) > 0 && len(styled.Wrap(line, render.SayWidth(width))) > rows {
		missed.Others = missed.Others[1:]
		line = news("(Press p for earlier moves.) ")
	}
	return &render.Panel{Title: "Pass the keyboard to " + name, Lines: append(styled.Wrap(line, render.SayWidth(width)),
		styled.Line{
			styled.Strong.Span(name), styled.Normal.Span(", press "),
			styled.Accent.Span("Space"), styled.Normal.Span(" when nobody else is looking."),
		},
	)}
}

// prompt says whose turn it is, and what they can do.
func prompt(g *hotseat.Client, picker *tabletop.Picker) styled.Line {
	switch {
	case g.FaceUp != nil:
		return styled.Text(styled.Strong, g.Cast.TurnedUp(g.FaceUp, g.View.Options().PairTotal()))
	case g.Phase == hotseat.Waiting:
		return styled.Text(styled.Dim, g.Cast.Name(g.View.Turn())+" is thinking…")
	}
	line := styled.Text(styled.Accent, g.Cast.Turn(g.View.Turn())+" ")
	if preview := picker.Preview(g.Cast); preview != nil {
		if doubles := g.Address.Doubles(g.View.Trains()); doubles != "" {
			line = append(line, styled.Normal.Span(doubles+" "))
		}
		return append(line, preview...)
	}
	situation := g.Address.Situation(g.View)
	if m := picker.Highlighted(); m.Lays() && !slices.ContainsFunc(g.View.Legal(), func(m rules.Move) bool { return !m.Lays() }) {
		situation = m.Tile().String() + " fits nowhere."
	}
	return append(line, styled.Normal.Span(situation))
}
