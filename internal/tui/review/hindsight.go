package review

import (
	tea "github.com/charmbracelet/bubbletea"

	"dominoes/internal/present"
	"dominoes/internal/text/styled"
	"dominoes/internal/tui/widget"
)

var keyHindsight = widget.NewKey("o", "open hands", "o").Explained("What could have been made of each round, had all hands been open.")

// A hindsight page says what could have been made of each round, and leads to the table
// with all hands up.
type hindsight struct {
	*widget.Page
	review *review
}

func newHindsight(r *review) hindsight {
	rows := func(width int) []styled.Line { return styled.WrapAll(r.parts.Hindsight(), width) }
	return hindsight{widget.NewPage(r.window, present.HindsightTitle, rows, keyHindsight), r}
}

func (h hindsight) slipKey() widget.Key {
	round, _ := h.review.parts.WorstSlip()
	return widget.KeyEnter.Doing("see the hands").Explained("Shows the costliest of these moves on the table, with every hand face up.").If(round > 0)
}

func (h hindsight) Press(msg tea.KeyMsg) tea.Cmd {
	if !widget.Is(msg, h.slipKey()) {
		return h.Page.Press(msg)
	}
	r := h.review
	round, slip := r.parts.WorstSlip()
	table := newReplayAt(r.window, r.links, r.record, moment{round: round, moves: slip.Moves, say: []styled.Line{styled.Text(styled.Normal, r.parts.Slip(slip))}})
	table.viewer = allHands // Hindsight is only of rounds that are over.
	return r.window.Push(table)
}

func (h hindsight) Keys() []widget.Key { return append([]widget.Key{h.slipKey()}, h.Page.Keys()...) }
