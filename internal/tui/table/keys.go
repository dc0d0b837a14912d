package table

import (
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"dominoes/internal/host"
	"dominoes/internal/hotseat"
	"dominoes/internal/text/styled"
	"dominoes/internal/tui/tabletop"
	"dominoes/internal/tui/widget"
)

var (
	keyOrder    = widget.NewKey("o", "sort hand", "o").Explained("Each press sorts your hand another way.")
	keyTileLeft = widget.NewKey("shift+←", "move tile left", "shift+left", "shift+up", "<").
			Explained("Moves the tile under the cursor within your hand. The < key does the same.")
	keyTileRight = widget.NewKey("shift+→", "move tile right", "shift+right", "shift+down", ">").
			Explained("Moves the tile under the cursor within your hand. The > key does the same.")
	keySkip    = widget.NewKey("x", "skip forced moves", "x").Explained("Makes everyone's forced moves, and stops at the first real choice.")
	keyReview  = widget.NewKey("v", "review", "v")
	keyRematch = widget.NewKey("n", "rematch", "n")
	keyGames   = widget.NewKey("g", "another game", "g").Explained("Chooses another game for the same people.")
)

func (t *table) Press(msg tea.KeyMsg) tea.Cmd {
	t.notice = nil
	if widget.Is(msg, widget.KeySpace) {
		return t.goOn()
	}
	if t.Looks(msg, t.game.View.Over()) || widget.Is(msg, widget.KeyBack) && t.coach.Close() {
		return nil
	}
	if cmd, used := t.company.press(t, msg); used || t.browser.press(t, msg) {
		return cmd
	}
	if choosing(t) {
		if m, used := t.picker.Press(msg, t.Frame()); used {
			return t.try(m)
		}
	}
	if next := t.screenFor(msg); next != nil {
		return t.window.Push(next)
	}
	return t.command(msg)
}

// screenFor returns the screen that a key opens, or nil.
func (t *table) screenFor(msg tea.KeyMsg) widget.Screen {
	switch w, g := t.window, t.game; {
	case widget.Is(msg, widget.KeyBack):
		return newMenu(w, g, t.links, t.guide)
	case widget.Is(msg, tabletop.KeyRules):
		return tabletop.RulesPage(w, g.View.Options())
	case widget.Is(msg, tabletop.KeyScores):
		return tabletop.ScoreSheet(w, g.View, g.Cast)
	case widget.Is(msg, tabletop.KeyPast):
		return tabletop.PastMoves(w, g.View, g.Cast)
	case !widget.Is(msg, keyReview.If(t.reviewable())):
		return nil
	case g.Phase == hotseat.MatchOver:
		return t.links.Review(g, 0)
	default:
		return t.links.Review(g, g.View.Round())
	}
}

// reviewable reports whether there is a round or a match to review now. Between
// people that waits for the end of the match, so as not to hold the others up.
func (t *table) reviewable() bool {
	return t.guide == nil && (t.game.Phase == hotseat.MatchOver || t.game.Phase == hotseat.RoundOver && t.game.People < 2 && t.game.Company == nil)
}

// offersGames reports whether the people at this table can go on to another game now.
// Those who sit elsewhere could not come along.
func (t *table) offersGames() bool {
	return t.game.Phase == hotseat.MatchOver && t.guide == nil && t.links.Games != nil && t.game.Company == nil
}

// command takes the keys that neither choose a move nor open a screen.
func (t *table) command(msg tea.KeyMsg) tea.Cmd {
	switch g := t.game; {
	case widget.Is(msg, tabletop.KeyUndo):
		if g.Company != nil {
			return t.answer(g.Undo(), "") // The talk says what comes of it.
		}
		return t.answer(g.Undo(), "Move taken back. U makes it again.")
	case widget.Is(msg, tabletop.KeyRedo):
		return t.answer(g.Send(host.Redo{}), "")
	case widget.Is(msg, keySkip) && g.CanSkip:
		return t.answer(nil, g.Cast.Skipped(g.Skip()))
	case widget.Is(msg, tabletop.KeyTip) && choosing(t):
		return t.askTip()
	case widget.Is(msg, widget.LessonKey(ideasAt(t))):
		return widget.Teach(t.window, ideasAt(t), g.View.Options().Game())
	case widget.Is(msg, tabletop.KeyOut):
		t.toggleTracker()
	case widget.Is(msg, tabletop.KeyType) && choosing(t):
		return t.window.Ask("Your move:", "", t.typed)
	case widget.Is(msg, keyReview) && g.Phase == hotseat.RoundOver && t.guide == nil:
		t.notice = styled.Text(styled.Accent, "Between people, the review waits for the end of the match.")
	case widget.Is(msg, keyRematch) && g.Phase == hotseat.MatchOver && t.guide == nil:
		return t.answer(g.Send(host.Rematch{Position: g.Position()}), "")
	case widget.Is(msg, keyGames.If(t.offersGames())):
		return leave(t.window, g, t.links.Games)
	case g.Hand() != nil && !g.View.Over():
		return t.arrange(msg)
	}
	return nil
}

// arrange takes the keys that reorder the hand.
func (t *table) arrange(msg tea.KeyMsg) tea.Cmd {
	switch p, ordering := &t.picker, t.ordering; {
	case widget.Is(msg, keyTileLeft) && p.Shift(-1), widget.Is(msg, keyTileRight) && p.Shift(1):
		t.game.Arrange(p.Hand())
	case widget.Is(msg, keyOrder):
		t.game.Arrange(ordering.Sort(t.game.View))
		t.ordering = ordering.Next(t.game.View.Options().Game())
		t.resetPicker()
		return t.answer(nil, "Sorted "+ordering.String()+". Press o for another order.")
	}
	return nil
}

func (t *table) Keys() []widget.Key {
	g := t.game
	if g.Phase == hotseat.Gathering {
		return []widget.Key{keyFill.If(g.Owner), keySay, widget.KeyBack.Doing("menu"), widget.KeyQuit}
	}
	choosing, arranging := choosing(t), len(g.Hand()) > 1 && !g.View.Over()
	quit := widget.KeyQuit
	if t.guide != nil {
		quit = quit.Doing("steps")
	}
	keys := t.phaseKeys()
	keys = slices.Insert(keys, min(len(keys), 2), widget.LessonKey(ideasAt(t))) // It must stay in the bar, however many keys the picker has.
	return slices.Concat(keys, t.LookKeys(g.View.Over()), []widget.Key{
		t.coach.TrackKey().If(t.coach.HasPage()),
		widget.KeyBack.Doing("close").If(t.coach.Open()),
		keySay.If(g.Company != nil),
		keySkip.If(g.CanSkip),
		keyReview.If(t.reviewable()),
		keyGames.If(t.offersGames()),
		tabletop.KeyRedo.If(g.CanRedo),
		t.coach.TipKey().If(choosing && g.NoHelp == nil),
		tabletop.KeyUndo.If(g.NoUndo == nil),
		t.UnfoldKey(),
		tabletop.KeyRules,
		tabletop.KeyScores,
		widget.KeyBack.Doing("menu").If(!t.picker.Picked() && !t.coach.Open() && !t.Unfolded()),
		quit,
		t.coach.TrackKey().If(trackable(g) && !t.coach.HasPage()),
		keyOrder.If(arranging),
		tabletop.KeyPast,
		tabletop.KeyType.If(choosing),
		keyTileLeft.If(arranging && (choosing || t.browser.on)),
		keyTileRight.If(arranging && (choosing || t.browser.on)),
	})
}

// phaseKeys lists the keys that move the game on.
func (t *table) phaseKeys() []widget.Key {
	key := widget.KeySpace
	switch phase := t.game.Phase; {
	case t.guide.holds(t.game):
	case phase == hotseat.Choosing:
		return t.picker.Keys(!t.Scrolls())
	case t.game.Company != nil && (len(t.game.Company.Awaited) > 0 || t.game.People == 0 && !t.game.Owner):
		return nil
	case phase == hotseat.Waiting && t.game.Seats[t.game.View.Turn()].IsPerson():
		key = widget.KeysAcross.Doing("tile").If(len(t.game.Hand()) > 1)
	case phase == hotseat.Waiting:
		key = key.Doing("hurry")
	case phase == hotseat.HandOver:
		key = key.Doing("show my hand")
	case phase == hotseat.RoundOver:
		key = key.Doing("next round")
	case phase == hotseat.MatchOver && t.guide == nil:
		key = keyRematch
	}
	return []widget.Key{key}
}
