package follow

import (
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"dominoes/internal/notebook"
	"dominoes/internal/text"
	"dominoes/internal/text/styled"
	"dominoes/internal/tui/widget"
	"dominoes/internal/words"
	"dominoes/rules"
)

var (
	keyRound  = widget.NewKey("n", "round", "n").Explained("Says which round of the match this is. Engines and prizes go by it.")
	keyTotals = widget.NewKey("s", "scores", "s").Explained("Gives the totals before this round, which tips take into account.")
)

// A deal screen asks for the hand that was dealt, and then who leads.
//
//	Follow a round: Draw ─────────────────────────────────
//
//	Round 1: Ada 0, Noor 0.
//	Ada, type your 7 tiles, like 63 for 6-3, or pick them.
//
//	3 of 7: [6|6] [6|1] [5|0]
//
//	 6-0 *6-1  6-2  6-3  6-4  6-5 *6-6
//	*5-0  5-1  5-2  5-3  5-4  5-5
type deal struct {
	widget.Inert
	window *widget.Window
	plan   notebook.Plan
	accept func(plan notebook.Plan, hand []rules.Tile, lead rules.Seat) (tea.Cmd, error)
	lead   rules.Seat // if moves have settled it, and otherwise NoSeat

	hand     []rules.Tile
	typed    notebook.Spelling
	set      setGrid
	notice   string
	clicked  bool // the last input was a click that acted on the set's cursor
	unscored bool // the totals are to be asked for, as the last round's left pips out
}

// Deal returns the first screen of a round to be followed.
func Deal(w *widget.Window, links Links, plan notebook.Plan) widget.Screen {
	return newDeal(w, links, plan)
}

func newDeal(w *widget.Window, links Links, plan notebook.Plan) *deal {
	return &deal{window: w, plan: plan, accept: links.Begin, lead: rules.NoSeat}
}

// newMending returns the deal of a notebook, to be corrected.
func newMending(w *widget.Window, book *notebook.Notebook) *deal {
	d, round, depth := newDeal(w, Links{}, book.Plan()), book.Notes(), w.Depth()
	if d.hand = slices.Clone(round.Hands()[d.plan.Me]); round.MoveCount() > 0 {
		d.lead = round.Lead()
	}
	d.accept = func(plan notebook.Plan, hand []rules.Tile, lead rules.Seat) (tea.Cmd, error) {
		if err := book.Mend(plan, hand, lead); err != nil {
			return nil, err
		}
		for w.Depth() > depth+1 {
			w.Drop()
		}
		return w.Pop(), nil
	}
	return d
}

func (d *deal) Enter() tea.Cmd {
	if d.unscored {
		return d.askTotals()
	}
	return nil
}

func (d *deal) full() bool { return len(d.hand) == d.plan.Options().HandSize() }

func (d *deal) report(err error) {
	if err != nil {
		d.notice = words.Sentence(text.Clean(err.Error()))
	}
}

func (d *deal) Press(msg tea.KeyMsg) tea.Cmd {
	o, onSet := d.plan.Options(), d.set.active
	d.clicked = false
	parts := widget.Is(msg, widget.KeySpace) || msg.String() == ","
	if parts && d.typed == "" {
		return nil // What was said of the last tile stays to be read.
	}
	d.notice = ""
	if len(msg.Runes) == 1 {
		if typed, spells := d.typed.Then(msg.Runes[0], o); spells {
			if d.typed, d.set.active = typed, false; typed.Finished(o) {
				d.takeTyped()
			}
			return nil
		}
	}
	switch {
	case d.typed != "" && (parts || widget.Is(msg, widget.KeyEnter)):
		d.takeTyped()
	case d.typed != "" && widget.Is(msg, keyErase, widget.KeyBack):
		d.typed = ""
	case widget.Is(msg, keyErase) && len(d.hand) > 0:
		d.hand = d.hand[:len(d.hand)-1]
	case widget.Is(msg, widget.KeyEnter) && onSet:
		d.toggle(d.set.cursor)
	case widget.Is(msg, widget.KeyEnter):
		return d.askLead()
	case widget.Is(msg, keyRound):
		return d.amend("This is round:", strconv.Itoa(d.plan.Round()), d.plan.WithRound)
	case widget.Is(msg, keyTotals):
		return d.askTotals()
	case widget.Is(msg, widget.KeyBack) && onSet:
		d.set.active = false
	case widget.Is(msg, widget.KeyBack) && d.window.Depth() > 1:
		return d.window.Pop()
	default:
		d.set.press(msg)
	}
	return nil
}

// Paste takes a whole hand.
func (d *deal) Paste(pasted string) tea.Cmd {
	hand, err := d.plan.ParseHand(pasted)
	if d.notice = ""; err == nil && len(hand) > d.plan.Options().HandSize() {
		_, err = d.plan.Starters(hand)
	}
	if d.report(err); err == nil {
		d.hand, d.typed = hand, ""
	}
	return nil
}

func (d *deal) Click(at image.Point) tea.Cmd {
	switch tile, ok := d.set.at(at); {
	case !ok:
	case d.clicked && tile == d.set.cursor: // A double click is one click.
		if d.clicked = false; d.notice == "" && !d.full() {
			d.notice = tile.String() + " is in the hand. Click it once more to take it out."
		}
	default:
		d.notice, d.typed, d.set.cursor, d.clicked = "", "", tile, true
		d.toggle(tile)
	}
	return nil
}

func (d *deal) takeTyped() {
	tile, err := d.typed.Tile(d.plan.Options())
	if d.typed = ""; err == nil {
		d.toggle(tile)
	}
	d.report(err)
}

// toggle adds a tile to the hand, or takes it out. A full hand leaves Enter free to go on.
func (d *deal) toggle(t rules.Tile) {
	switch i, err := slices.Index(d.hand, t), d.plan.Holdable(t); {
	case i >= 0:
		d.hand, d.notice = slices.Delete(d.hand, i, i+1), t.String()+" is out of the hand again."
	case err != nil:
		d.report(err)
	case d.full():
		d.notice = fmt.Sprintf("The hand is full. To change it for %s, first type or pick a tile to take out.", t)
	default:
		d.hand = append(d.hand, t)
		d.set.active = d.set.active && !d.full()
	}
}

func (d *deal) askTotals() tea.Cmd {
	return d.amend("Totals:", d.plan.Totals(), d.plan.WithScores)
}

// amend asks for a part of the plan, until it is given or the question is cancelled.
func (d *deal) amend(label, offer string, with func(string) (notebook.Plan, error)) tea.Cmd {
	return d.window.Offer(label, []string{offer}, func(typed string) tea.Cmd {
		plan, err := with(typed)
		if d.report(err); err != nil {
			return d.amend(label, typed, with)
		}
		d.plan, d.notice, d.unscored = plan, "", false
		return nil
	})
}

// askLead goes on from the hand, with a question unless just one seat can lead.
func (d *deal) askLead() tea.Cmd {
	starters, err := d.plan.Starters(d.hand)
	if d.report(err); err != nil {
		return nil
	}
	if d.unscored = false; d.lead != rules.NoSeat {
		starters = []rules.Seat{d.lead}
	}
	if len(starters) == 1 {
		cmd, err := d.accept(d.plan, d.hand, starters[0])
		d.report(err)
		return cmd
	}
	m := widget.NewMenu(d.window, "Who leads?", nil)
	var items []widget.Item
	for _, seat := range starters {
		item := widget.Item{Label: d.plan.Cast().Name(seat), Verb: "choose", About: "Choose who has the first move of the round.", Choose: func() tea.Cmd {
			cmd, err := d.accept(d.plan, d.hand, seat)
			m.Report(err)
			return cmd
		}}
		if seat == d.plan.Me {
			item.Value = "you"
		}
		items = append(items, item)
	}
	m.Items = widget.Fixed(items...)
	return d.window.Push(m)
}

func (d *deal) Draw(width, height int) string {
	w, o, body := d.window, d.plan.Options(), widget.Body(width, height)
	ask := fmt.Sprintf("%s, type the %s that you were dealt, like 63 for 6-3, or pick them.", d.plan.Cast().Name(d.plan.Me), words.Count(o.HandSize(), "tile"))
	if o.Highest() > 9 {
		ask = strings.Replace(ask, "like 63 for 6-3", "like 12-3, with a space after each", 1)
	}
	said := styled.Text(styled.Accent, ask)
	switch {
	case d.notice != "":
		said = styled.Text(styled.Bad, d.notice)
	case d.typed.Astray(o):
		said = styled.Text(styled.Bad, fmt.Sprintf("No tile of a double-%d set begins with %s. Backspace erases.", o.Highest(), d.typed))
	case w.Prompt != nil && d.unscored:
		said = styled.Text(styled.Accent, "These totals leave out the pips that you did not see. Type the real ones, in that order, or press Enter to keep them.")
	case d.full():
		said = styled.Text(styled.Good, "That is the whole hand. Press Enter to go on.")
	}
	held := append(styled.Text(styled.Strong, fmt.Sprintf("%d of %d: ", len(d.hand), o.HandSize())), styled.Tiles(d.hand...)...)
	if d.typed != "" {
		held = append(held, styled.Normal.Span(" "), styled.Selected.Span(" "+string(d.typed)+"_ "))
	}
	// Each part keeps its rows, so that the set stays under the mouse.
	fullest := append(styled.Text(styled.Strong, "00 of 00:  00-0_  "), styled.Tiles(slices.Repeat([]rules.Tile{rules.NewTile(o.Highest(), o.Highest())}, o.HandSize())...)...)
	lines := slices.Concat(
		[]styled.Line{styled.Text(styled.Dim, styled.Shorten(d.plan.Standing(), body.Dx()))},
		padded(styled.Wrap(said, body.Dx()), 2),
		padded(styled.Wrap(held, body.Dx()), len(styled.Wrap(fullest, body.Dx()))+1),
	)
	body.Min.Y += len(lines)
	lines = append(lines, d.set.lay(d.plan.Tiles(), rules.NewTileSet(d.hand...), body)...)
	return w.Framed("Follow a round: "+words.Title(o), w.Paint(lines...), width, height)
}

// padded returns some lines with empty ones after them, up to a number.
func padded(lines []styled.Line, rows int) []styled.Line {
	return append(lines, make([]styled.Line, max(rows-len(lines), 0))...)
}

func (d *deal) Keys() []widget.Key {
	enter := widget.KeyEnter.Doing("go on").If(d.full())
	switch {
	case d.typed != "":
		enter = widget.KeyEnter.Doing("add it")
	case d.set.active && slices.Contains(d.hand, d.set.cursor):
		enter = widget.KeyEnter.Doing("take out " + d.set.cursor.String())
	case d.set.active:
		enter = widget.KeyEnter.Doing("add " + d.set.cursor.String())
	}
	return []widget.Key{
		enter, keysTile, widget.KeysArrows.Doing("pick"), keyErase.If(len(d.hand) > 0 || d.typed != ""), keyRound, keyTotals,
		widget.KeyBack.If(d.window.Depth() > 1), widget.KeyQuit.If(d.window.Depth() == 1),
	}
}
