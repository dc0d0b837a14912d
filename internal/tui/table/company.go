package table

import (
	"fmt"
	"slices"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"dominoes/internal/host"
	"dominoes/internal/hotseat"
	"dominoes/internal/present"
	"dominoes/internal/render"
	"dominoes/internal/text/styled"
	"dominoes/internal/tui/widget"
	"dominoes/rules"
)

var (
	keySay  = widget.NewKey("y", "say", "y").Explained("Says a line to everyone at the table. The table's menu has all the talk.")
	keyFill = widget.NewKey("b", "give the free seats to bots", "b")
)

// countdown is for how long before a bot moves for someone the seconds are shown.
const countdown = 10 * time.Second

// A company is the table's part in a match that is shared with other machines.
type company struct {
	heard   int       // the number of the last remark that has been on the screen for a whole turn
	shown   int       // and of the last that had come when the person last acted
	ticking time.Time // when the countdown is next to be drawn
}

// press takes a key, and reports whether it was one of a shared table's.
func (c *company) press(t *table, msg tea.KeyMsg) (tea.Cmd, bool) {
	switch g := t.game; {
	case g.Company == nil:
		return nil, false
	case widget.Is(msg, keySay):
		return t.window.Ask("Say:", "", func(said string) tea.Cmd {
			if said == "" {
				return nil
			}
			return t.answer(g.Send(host.Say{Text: said}), "")
		}), true
	case widget.Is(msg, keyFill) && g.Phase == hotseat.Gathering && g.Owner:
		return t.answer(g.Send(host.FillSeats{}), ""), true
	default:
		return nil, false
	}
}

// acted notes that the person has moved or gone on. A remark may have come as the key
// went down, so it stays until they next do.
func (c *company) acted(co *host.Company) {
	if co != nil && len(co.Talk) > 0 {
		c.heard, c.shown = c.shown, co.Talk[len(co.Talk)-1].Number
	}
}

// tick returns the work that redraws the countdown, unless that is under way.
func (c *company) tick(t *table) tea.Cmd {
	co := t.game.Company
	if co == nil || time.Until(co.Deadline) <= 0 || time.Until(c.ticking) > 0 {
		return nil
	}
	wait := max(time.Until(co.Deadline)-countdown, time.Second)
	c.ticking = time.Now().Add(wait)
	return t.window.After(wait, func() tea.Cmd { return c.tick(t) })
}

// addTo puts who is away, who is awaited and the latest talk into a scene.
func (c *company) addTo(scene *render.Scene, g *hotseat.Client) {
	co := g.Company
	if co == nil {
		return
	}
	for seat, presence := range co.Seats {
		if presence == host.Away {
			scene.Seats[seat].Remark = "away"
		}
	}
	if awaited := present.Awaited(co, g.View.Turn(), g.Cast); awaited != "" {
		if g.Phase == hotseat.Waiting && g.FaceUp == nil {
			scene.Say = scene.Say[:len(scene.Say)-1] // Nobody is thinking.
		}
		scene.Say = append(scene.Say, styled.Text(styled.Dim, awaited))
	}
	if left := time.Until(co.Deadline); 0 < left && left <= countdown {
		var last styled.Line // A hand-over says nothing else.
		if n := len(scene.Say); n > 0 {
			last, scene.Say = scene.Say[n-1], scene.Say[:n-1]
		}
		scene.Say = append(scene.Say, append(slices.Clip(last), styled.Bad.Span(fmt.Sprintf(" %d s left.", (left+time.Second-1)/time.Second))))
	}
	if last := len(co.Talk) - 1; last >= 0 && co.Talk[last].Number > c.heard {
		scene.Say = append([]styled.Line{present.Remark(co.Talk[last])}, scene.Say...)
	}
}

// A browser is a cursor in the hand for arranging it while someone else is to move.
type browser struct {
	on   bool
	tile rules.Tile
}

// press takes a key, and reports whether it was one of the browser's.
func (b *browser) press(t *table, msg tea.KeyMsg) bool {
	hand := t.game.Hand()
	step := 1
	if widget.Is(msg, widget.KeyLeft, keyTileLeft) {
		step = -1
	}
	if t.game.Phase != hotseat.Waiting || len(hand) < 2 || !widget.Is(msg, widget.KeyLeft, widget.KeyRight, keyTileLeft, keyTileRight) {
		return false
	}
	from := slices.Index(hand, b.tile)
	switch to := from + step; {
	case !b.on || from < 0:
		b.on, b.tile = true, hand[0]
	case widget.Is(msg, widget.KeyLeft, widget.KeyRight):
		b.tile = hand[widget.Cycle(from, step, len(hand))]
	case 0 <= to && to < len(hand):
		hand[from], hand[to] = hand[to], hand[from]
		t.game.Arrange(hand)
		t.resetPicker()
	}
	return true
}

func (b *browser) addTo(scene *render.Scene, g *hotseat.Client) {
	if b.on = b.on && g.Phase == hotseat.Waiting; b.on {
		scene.Hand.Cursor = slices.Index(scene.Hand.Tiles, b.tile)
	}
}
