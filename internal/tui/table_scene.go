package tui

import (
	"slices"
	"strings"

	"github.com/charmbracelet/bubbles/key"

	"dominoes/internal/render"
	"dominoes/internal/sitting"
	"dominoes/internal/text/styled"
	"dominoes/rules"
)

// scene says what to draw. Its tiles come only from the view and from the hands
// that the sitting says may be shown.
func (t *table) scene(width, height int) render.Scene {
	s, cast := t.sitting, t.sitting.Cast()
	scene := sceneOf(t.view, s.Record().Seats, cast)
	scene.Turned = s.Turned()
	if t.guide != nil {
		scene.Title = t.guide.title
	}
	if s.SaveError() != nil {
		scene.Alert = "not saving"
	}

	switch phase := s.Phase(); phase {
	case sitting.RoundOver, sitting.MatchOver:
		scene.Panel = resultPanel(t.view, cast)
	case sitting.HandOver:
		news := cast.Events(sitting.Since(t.view.History(), t.view.Turn()))
		scene.Panel = handOver(cast.Name(t.view.Turn()), news, width, height)
		scene.Log = scene.Log[:len(scene.Log)-len(news)] // The panel tells the rest.
	default:
		t.picker.dress(&scene)
		scene.Hand.Fresh = freshTiles(t.view)
		scene.Say = []styled.Line{t.prompt(phase)}
	}
	for seat := range s.Options().Seats() {
		if seat != t.view.Seat() && !t.view.Over() {
			scene.Seats[seat].Hand = s.Hand(seat)
		}
	}
	t.dressCoaching(&scene, width, height)
	if t.notice != nil {
		scene.Say = t.notice
	}
	scene.Say = slices.Concat(t.app.warned(), t.caption, scene.Say)
	return scene
}

// handOver asks for the next person, and tells them what they have missed.
func handOver(name string, news []string, width, height int) *render.Panel {
	room := max(height/12, 1) * 2 * (min(width, 2*pageWidth) - 12)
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
func (t *table) prompt(phase sitting.Phase) styled.Line {
	cast := t.sitting.Cast()
	switch up := t.sitting.Turned(); {
	case up != nil:
		return styled.Text(styled.Strong, cast.TurnedUp(up, t.view.Options().PairTotal()))
	case phase == sitting.BotsTurn:
		return styled.Text(styled.Dim, cast.Name(t.view.Turn())+" is thinking…")
	}
	line := styled.Text(styled.Accent, cast.Turn(t.view.Turn())+" ")
	if preview := t.picker.preview(cast); preview != nil {
		return append(line, preview...)
	}
	situation := t.sitting.Address().Situation(t.view)
	if m := t.picker.highlighted(); m.Lays() && !slices.ContainsFunc(t.picker.legal, func(m rules.Move) bool { return !m.Lays() }) {
		situation = m.Tile().String() + " fits nowhere."
	}
	return append(line, styled.Normal.Span(situation))
}

func (t *table) keys() []key.Binding {
	s, phase := t.sitting, t.sitting.Phase()
	keys := slices.Concat(t.phaseKeys(phase), t.board.keys(t.view.Over()))
	if t.board.scrolls() {
		keys = slices.DeleteFunc(keys, func(b key.Binding) bool { return b.Help().Desc == "tile" || b.Help().Desc == "place" })
	}
	arranging := len(t.picker.hand) > 1 && !t.view.Over()
	offers := []struct {
		applies bool
		binding key.Binding
	}{
		{t.coaching.open(), doing(keyBack, "close")},
		{s.CanSkip(), keySkip},
		{t.reviewable(), keyReview},
		{s.CanRedo(), keyRedo},
		{phase == sitting.Choosing && s.Help() == nil, t.tipKey()},
		{s.CanUndo(), keyUndo},
		{len(t.board.foldKeys()) > 0, keyUnfold},
		{true, keyRules},
		{true, keyScores},
		{!t.picker.picked && !t.coaching.open() && !t.board.unfolded, doing(keyBack, "menu")},
		{true, keyQuit},
		{t.trackable(), keyOut},
		{arranging, keyOrder},
		{true, keyPast},
		{phase == sitting.Choosing, keyType},
		{arranging && phase == sitting.Choosing, keyTileLeft},
		{arranging && phase == sitting.Choosing, keyTileRight},
	}
	for _, offer := range offers {
		if offer.applies {
			keys = append(keys, offer.binding)
		}
	}
	return keys
}

// phaseKeys lists the keys that move the game on.
func (t *table) phaseKeys(phase sitting.Phase) []key.Binding {
	switch phase {
	case sitting.Choosing:
		return t.picker.keys()
	case sitting.BotsTurn:
		return []key.Binding{doing(keySpace, "hurry")}
	case sitting.HandOver:
		return []key.Binding{doing(keySpace, "show my hand")}
	case sitting.Showing:
		return []key.Binding{keySpace}
	case sitting.RoundOver:
		return []key.Binding{doing(keySpace, "next round")}
	}
	if t.guide != nil {
		return []key.Binding{keySpace}
	}
	return []key.Binding{keyRematch}
}
