package table

import (
	"slices"
	"strings"

	"dominoes/internal/hotseat"
	"dominoes/internal/render"
	"dominoes/internal/text/styled"
	"dominoes/internal/tui/tabletop"
	"dominoes/internal/tui/widget"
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
	case hotseat.RoundOver, hotseat.MatchOver:
		scene.Panel = tabletop.ResultPanel(g.View, g.Cast)
	case hotseat.HandOver:
		news := g.Cast.Events(g.Missed())
		scene.Panel = handOver(g.Cast.Name(g.View.Turn()), news, width, height)
		scene.Log = scene.Log[:max(len(scene.Log)-len(news), 0)] // The panel tells the rest.
	default:
		t.picker.AddTo(&scene)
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
	t.coach.addTo(&scene, t.picker.Highlighted(), g.Address, width, height)
	if t.notice != nil {
		scene.Say = []styled.Line{t.notice}
	}
	if bonuses := g.Cast.FreshBonuses(g.View); bonuses != "" && scene.Panel == nil {
		scene.Say = append([]styled.Line{styled.Text(styled.Good, "★ "+bonuses)}, scene.Say...)
	}
	if t.guide != nil {
		t.guide.addTo(&scene, g)
	}
	scene.Say = append(t.window.Warned(), scene.Say...)
	return t.Paint(scene, t.window.Theme, width, height)
}

// handOver asks for the next person, and tells them what they have missed.
func handOver(name string, news []string, width, height int) *render.Panel {
	room := max(height/12, 1) * 2 * (min(width, 2*widget.PageWidth) - 12)
	cut := false
	for len(news) > 1 && styled.Width(strings.Join(news, " ")) > room {
		news, cut = news[1:], true
	}
	if cut {
		news = append([]string{"(p for more) …"}, news...)
	}
	return &render.Panel{Title: "Pass the keyboard to " + name, Lines: []styled.Line{
		styled.Text(styled.Normal, strings.Join(news, " ")),
		{
			styled.Strong.Span(name), styled.Normal.Span(", press "),
			styled.Accent.Span("Space"), styled.Normal.Span(" when nobody else is looking."),
		},
	}}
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
