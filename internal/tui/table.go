package tui

import (
	"cmp"
	"context"
	"image"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"dominoes/internal/record"
	"dominoes/internal/render"
	"dominoes/internal/sitting"
	"dominoes/internal/text"
	"dominoes/internal/text/styled"
	"dominoes/rules"
)

// A table is the screen on which a match is played. It owns no rules: it turns
// keys into requests of its sitting, and the sitting into a scene.
type table struct {
	app     *app
	sitting *sitting.Sitting
	guide   *guide // nil except in a guided round

	view     *rules.View // what may be shown; see sync
	picker   picker
	board    board
	ordering sitting.Ordering // the one that o gives next
	notice   []styled.Line    // the answer to the last key
	caption  []styled.Line    // what the guide says of this position
	coaching coaching

	// The work under way for this position: a bot's move, a tip or a pause.
	work    context.Context
	stop    context.CancelFunc
	hurry   chan struct{} // closed to cut a pause short
	hurried bool          // until a person is needed again
}

// A guide makes a table part of a lesson.
type guide struct {
	title   string
	caption func(*rules.View) []styled.Line // called for each new position; said above the prompt
	finish  func() tea.Cmd                  // what Space does once the match is over
}

func newTable(a *app, s *sitting.Sitting) *table {
	return &table{app: a, sitting: s, ordering: sitting.FirstOrdering(s.Options().Game()), stop: func() {}}
}

func (t *table) enter() tea.Cmd {
	now, first := t.sitting.View(), t.view == nil
	if !first && len(t.picker.legal) > 0 && t.sitting.Phase() == sitting.Choosing && now.Table == t.view.Table {
		t.renewWork()
		t.coaching = coaching{}
		return nil // Back from a page, the cursor stays where it was.
	}
	if first {
		t.app.warnings = append(t.app.warnings, t.sitting.Warnings()...)
	}
	return t.sync()
}

// renewWork stops the work under way, and makes its answers stale.
func (t *table) renewWork() {
	t.stop()
	t.work, t.stop = context.WithCancel(context.Background())
}

func (t *table) leave() { t.stop() }

func (t *table) release() {
	if t.guide == nil {
		farewell, lost := t.sitting.Close()
		t.app.farewell, t.app.lost = farewell, cmp.Or(lost, t.app.lost)
	}
}

// sync follows every change to the sitting. It drops whatever belonged to the
// last position, and starts any work that the new one needs.
func (t *table) sync() tea.Cmd {
	t.renewWork()
	t.view = t.sitting.View()
	t.picker.reset(t.view, t.sitting.Hand(t.view.Seat()))
	if t.sitting.Phase() != sitting.Choosing {
		t.picker.legal, t.picker.places = nil, nil
	}
	t.board.reset()
	t.coaching = coaching{}
	t.notice = nil
	if t.guide != nil {
		t.caption = t.guide.caption(t.view)
	}
	return t.pace()
}

// tell answers a key with a sentence.
func (t *table) tell(role styled.Role, sentence string) {
	t.notice = []styled.Line{styled.Text(role, sentence)}
}

// answer follows a request of the sitting: it says why one was refused, or else
// takes up the new position.
func (t *table) answer(err error) tea.Cmd {
	if err != nil {
		t.tell(styled.Bad, text.Clean(t.sitting.Address().Refusal(err)))
		return nil
	}
	return t.sync()
}

// try makes a move that the picker has completed, if it has.
func (t *table) try(m rules.Move) tea.Cmd {
	if m == (rules.Move{}) || t.sitting.Phase() != sitting.Choosing {
		return nil
	}
	return t.answer(t.sitting.PlayOn(m))
}

func (t *table) press(msg tea.KeyMsg) tea.Cmd {
	t.notice = nil
	if key.Matches(msg, keySpace) {
		return t.goOn()
	}
	if t.board.press(msg, t.view.Over()) || t.coaching.close(msg) {
		return nil
	}
	if t.sitting.Phase() == sitting.Choosing {
		if m, used := t.picker.press(msg, t.board.frame); used {
			return t.try(m)
		}
	}
	return t.command(msg)
}

// command takes the keys that do not choose a move.
func (t *table) command(msg tea.KeyMsg) tea.Cmd {
	switch a, s := t.app, t.sitting; {
	case key.Matches(msg, keyBack):
		return a.push(newTableMenu(t))
	case key.Matches(msg, keyRules):
		return a.push(newRulesPage(a, s.Options().Game(), s.Options()))
	case key.Matches(msg, keyScores):
		return a.push(newScoreSheet(a, s.View(), s.Cast()))
	case key.Matches(msg, keyPast):
		return a.push(newPastMoves(a, t.view, s.Cast()))
	case key.Matches(msg, keyUndo):
		return t.report(s.Undo(), "Move taken back. U makes it again.")
	case key.Matches(msg, keyRedo):
		return t.answer(s.Redo())
	case key.Matches(msg, keyTip):
		return t.askTip()
	case key.Matches(msg, keyOut):
		return t.toggleTracker()
	case key.Matches(msg, keyType) && s.Phase() == sitting.Choosing:
		return a.ask("Your move:", "", t.typed)
	case key.Matches(msg, keySkip) && s.CanSkip():
		return t.report(nil, s.Skip())
	case key.Matches(msg, keyReview) && t.reviewable():
		return a.push(newReview(a, s.Record(), t.reviewRound()))
	case key.Matches(msg, keyReview) && s.Phase() == sitting.RoundOver && t.guide == nil:
		t.tell(styled.Accent, "Between people, the review waits for the end of the match.")
	case key.Matches(msg, keyRematch) && s.Phase() == sitting.MatchOver && t.guide == nil:
		return a.replace(newTable(a, s.Rematch()))
	default:
		t.arrange(msg)
	}
	return nil
}

// report is like answer, and says something if the request went well.
func (t *table) report(err error, sentence string) tea.Cmd {
	cmd := t.answer(err)
	if err == nil {
		t.tell(styled.Accent, sentence)
	}
	return cmd
}

// typed makes a move that was typed as in a record.
func (t *table) typed(move string) tea.Cmd {
	if move == "" || t.sitting.Phase() != sitting.Choosing {
		return nil
	}
	m, err := record.ParseMove(t.view, move)
	if err == nil {
		err = t.sitting.Play(m)
	}
	return t.answer(err)
}

// arrange takes the keys that reorder the hand.
func (t *table) arrange(msg tea.KeyMsg) {
	switch p := &t.picker; {
	case len(p.hand) == 0 || t.view.Over():
	case key.Matches(msg, keyTileLeft) && p.shift(-1), key.Matches(msg, keyTileRight) && p.shift(1):
		t.sitting.Arrange(p.hand)
	case key.Matches(msg, keyOrder):
		t.sitting.Arrange(t.ordering.Sort(t.view))
		p.reset(t.view, t.sitting.Hand(t.view.Seat()))
		t.tell(styled.Accent, "Sorted "+t.ordering.String()+". Press o for another order.")
		t.ordering = t.ordering.Next(t.sitting.Options().Game())
	}
}

func (t *table) click(at image.Point) tea.Cmd {
	t.notice = nil
	hit, used := t.board.click(at)
	switch phase := t.sitting.Phase(); {
	case used:
		return nil
	case hit.Kind == render.HitPanel && t.coaching.close(keyOf(keyBack)):
		return nil
	case phase == sitting.Choosing:
		return t.try(t.picker.click(hit))
	case phase == sitting.BotsTurn, phase == sitting.Showing, hit.Kind == render.HitPanel:
		return t.press(keyOf(keySpace))
	default:
		return nil
	}
}

func (t *table) stage() stage {
	s := t.sitting
	switch phase, shared := s.Phase(), len(s.People()) > 1; {
	case phase == sitting.BotsTurn:
		return stage{} // A press can only hurry them.
	case phase == sitting.Choosing:
		return stage{round: t.view.Round(), seat: t.view.Seat(), exposed: shared}
	default:
		return stage{round: t.view.Round(), step: len(t.view.History()) + int(phase), seat: rules.NoSeat, exposed: true}
	}
}

// quit leaves the program, and asks first if that would lose moves.
func (t *table) quit() tea.Cmd {
	switch {
	case t.coaching.close(keyOf(keyBack)):
		return nil
	case t.guide != nil:
		return t.app.pop()
	default:
		return t.leaveBy(t.app.exit)
	}
}

// leaveBy leaves the table one way or another, and asks first if the match is
// not saved.
func (t *table) leaveBy(way func() tea.Cmd) tea.Cmd {
	if t.sitting.Save() == nil {
		return way()
	}
	return t.app.confirm("This match is not saved",
		"It could not be saved: "+text.Clean(t.sitting.SaveError().Error())+". If you leave now, the unsaved moves are lost.",
		"Stay", "Leave anyway", way)
}

// reviewable reports whether there is a round or a match to review now. Between
// people that waits for the end of the match, so as not to hold the others up.
func (t *table) reviewable() bool {
	phase := t.sitting.Phase()
	return t.guide == nil && (phase == sitting.MatchOver || phase == sitting.RoundOver && len(t.sitting.People()) < 2)
}

// reviewRound returns the round to review, or 0 for the whole match.
func (t *table) reviewRound() int {
	if t.sitting.Phase() == sitting.MatchOver {
		return 0
	}
	return t.view.Round()
}

func (t *table) draw(width, height int) string {
	return t.board.draw(t.scene(width, height), t.app.theme, width, height)
}
