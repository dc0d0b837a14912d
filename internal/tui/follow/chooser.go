package follow

import (
	"fmt"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"dominoes/internal/hotseat"
	"dominoes/internal/notebook"
	"dominoes/internal/notes"
	"dominoes/internal/render"
	"dominoes/internal/text/styled"
	"dominoes/internal/tui/tabletop"
	"dominoes/internal/tui/widget"
	"dominoes/internal/words"
	"dominoes/rules"
)

// A chooser turns keys and clicks into an entry. Its rack is the hand on its owner's
// turn, and otherwise every tile that could have been played or drawn; typing a tile's
// numbers narrows it down. Typing only chooses, and Enter or a place's label notes.
type chooser struct {
	round    *notes.Round
	view     *rules.View
	possible []notes.Entry
	picker   tabletop.Picker

	typed   notebook.Spelling
	drawing bool // the viewer is saying which tile they drew
	// unaimed hides the cursor of a rack in which one tile is as likely as another, so that
	// a stray Enter notes none of them.
	unaimed bool
}

func (c *chooser) reset(round *notes.Round, view *rules.View) {
	*c = chooser{round: round, view: view, possible: round.Possible()}
	c.clear()
}

// clear forgets what has been typed.
func (c *chooser) clear() {
	c.typed, c.drawing = "", false
	c.lay()
}

func (c *chooser) ownTurn() bool { return c.view.Turn() == c.view.Seat() }

// mustDraw reports whether the viewer's move is to draw.
func (c *chooser) mustDraw() bool { return len(c.possible) > 0 && c.possible[0].Named }

// begun reports whether there is a step for Esc to take back.
func (c *chooser) begun() bool { return c.typed != "" || c.drawing || c.picker.Picked() }

// offered returns the moves to pick from and their tiles, the highest first. A tile to
// be drawn stands as its lead.
func (c *chooser) offered() (moves []rules.Move, tiles []rules.Tile) {
	for _, e := range slices.Backward(c.possible) {
		tile, named := e.Tile()
		if moves = append(moves, e.Move); e.Named {
			moves[len(moves)-1] = rules.LeadMove(tile)
		}
		if named && !slices.Contains(tiles, tile) {
			tiles = append(tiles, tile)
		}
	}
	return moves, tiles
}

// lay fills the rack.
func (c *chooser) lay() {
	moves, tiles := c.offered()
	whole, begun := c.typed.Tiles(c.view.Options())
	// A tile that is spelled whole is shown even if it is impossible, so that Enter says why.
	matches := slices.Concat(whole, slices.DeleteFunc(slices.Clone(tiles), func(t rules.Tile) bool { return !slices.Contains(begun, t) }))
	hand := hotseat.Arranged(c.view, nil)
	switch {
	case c.ownTurn() && !c.drawing && c.typed == "":
		c.picker.Reset(c.view, hand)
	case c.ownTurn() && !c.drawing && len(matches) > 0 && slices.Contains(hand, matches[0]):
		c.picker.Reset(c.view, hand)
		c.picker.Point(slices.Index(hand, matches[0]))
	case c.typed == "":
		c.picker = tabletop.Offering(c.view, append([]rules.Tile{}, tiles...), moves)
	default:
		c.picker = tabletop.Offering(c.view, append([]rules.Tile{}, matches...), slices.DeleteFunc(moves, func(m rules.Move) bool { return !m.Lays() }))
	}
	c.unaimed = c.typed == "" && (c.drawing || !c.ownTurn()) && len(tiles) > 1 && c.picker.Highlighted().Lays()
	if c.typed.Finished(c.view.Options()) && len(whole) == 1 {
		c.picker.Show(c.picker.Highlighted()) // This picks up a tile that has a choice of places.
	}
}

// press takes a key, and returns the entry that it completes, or else the zero one. It
// reports whether the key was the chooser's.
func (c *chooser) press(msg tea.KeyMsg, frame *render.Frame) (notes.Entry, bool) {
	if len(msg.Runes) == 1 && !c.picker.Picked() {
		if typed, spells := c.typed.Then(msg.Runes[0], c.view.Options()); spells {
			c.typed, c.drawing = typed, c.mustDraw()
			c.lay()
			return notes.Entry{}, true
		}
	}
	switch {
	case widget.Is(msg, keyErase) && c.typed != "":
		c.typed = c.typed[:len(c.typed)-1]
		c.lay()
	case widget.Is(msg, widget.KeyBack) && (c.typed != "" || c.drawing), widget.Is(msg, keyErase) && c.begun():
		c.clear()
	case c.unaimed && widget.Is(msg, widget.KeyEnter):
	case c.unaimed && widget.Is(msg, widget.KeysArrows, widget.KeyLeft, widget.KeyRight, widget.KeyNext):
		c.unaimed = false
	default:
		m, used := c.picker.Press(msg, frame)
		c.unaimed = c.unaimed && !used
		return c.take(m), used
	}
	return notes.Entry{}, true
}

func (c *chooser) click(hit render.Hit) notes.Entry {
	if c.unaimed && (hit.Kind == render.HitTile || hit.Kind == render.HitMore) {
		hit.Kind, c.unaimed = render.HitMore, false // which only points
	}
	return c.take(c.picker.Click(hit))
}

// take returns the entry for a move of the picker. The viewer's draw needs its tile first.
func (c *chooser) take(m rules.Move) notes.Entry {
	if m == rules.DrawMove() && c.mustDraw() {
		c.drawing = true
		c.lay()
		return notes.Entry{}
	}
	return c.entry(m)
}

// entry returns what a move of the picker stands for. An impossible tile has no place in
// the picker, and is given one if it fits, so that its refusal has the real reason.
func (c *chooser) entry(m rules.Move) notes.Entry {
	switch places := c.round.Places(m.Tile()); {
	case c.drawing && m.Lays():
		return notes.Drew(m.Tile())
	case m.Kind() == rules.KindLead && len(places) > 0:
		return notes.Entry{Move: places[0]}
	default:
		return notes.Entry{Move: m}
	}
}

// addTo puts the rack, the preview and what to do into a scene.
func (c *chooser) addTo(scene *render.Scene, cast words.Cast) {
	c.picker.AddTo(scene)
	if c.unaimed {
		scene.Hand.Cursor = -1
	}
	if c.drawing || c.unaimed {
		scene.Ghost, scene.Places = rules.Move{}, nil
	}
	if !c.picker.Picked() && len(scene.Places) > 1 {
		scene.Places = nil // Their labels are not keys yet.
	}
	hand := hotseat.Arranged(c.view, nil)
	if slices.Equal(scene.Hand.Tiles, hand) {
		scene.Hand.Fresh = tabletop.FreshTiles(c.view)
	} else {
		scene.Hand.Flipped, scene.Seats[c.view.Seat()].Hand = rules.TileSet{}, hand
	}
	scene.Say = []styled.Line{c.prompt(cast)}
}

// prompt asks for the move, or says what has been chosen.
func (c *chooser) prompt(cast words.Cast) styled.Line {
	name, m := cast.Name(c.view.Turn()), c.picker.Highlighted()
	line := styled.Text(styled.Accent, cast.Turn(c.view.Turn())+" ")
	say := func(format string, args ...any) styled.Line {
		return append(line, styled.Normal.Span(fmt.Sprintf(format, args...)))
	}
	if c.typed != "" {
		line = append(line, styled.Selected.Span(" "+string(c.typed)+" "), styled.Normal.Span(" "))
	}
	switch _, err := c.round.Play(c.entry(m)); {
	case c.typed != "" && !m.Lays():
		return append(line, styled.Bad.Span("No tile that could be meant has those numbers. Backspace erases."))
	case c.drawing && c.unaimed:
		return say("Which tile did you draw? Type its numbers, or pick it below.")
	case c.unaimed && c.view.Played().IsEmpty():
		return say("Which tile was led? Type its numbers, or pick it below.")
	case c.unaimed:
		return say("That hand must have a tile that fits. Type or pick it.")
	case c.mustDraw() && !c.drawing:
		return say("Nothing fits: draw a tile, and type its numbers.")
	case err != nil:
		return append(line, styled.Bad.Span(refusal(cast, err)))
	case c.drawing:
		return append(line, styled.Strong.Span("Drew "+m.Tile().String()+"?"))
	case c.ownTurn() && m.Lays():
		return append(line, c.picker.Preview(cast)...)
	case c.ownTurn():
		return say("%s", words.SpeakingTo(c.view.Seat(), cast).Situation(c.view))
	case c.picker.Picked():
		return say("Where did %s go? Press a label, or Enter for the place shown.", m.Tile())
	case m.Lays():
		return append(line, styled.Strong.Span(fmt.Sprintf("Did %s %s?", name, cast.Move(m))))
	case len(c.picker.Hand()) == 0:
		return say("%s cannot have a tile that fits: press Enter for %q.", name, m)
	default:
		return say("Type or pick the tile played, or press Enter for %q.", m)
	}
}

// keys lists those that apply now. It leaves out the arrows if something else has them.
func (c *chooser) keys(arrows bool) []widget.Key {
	m := c.picker.Highlighted()
	enter := widget.KeyEnter.Doing(m.String())
	switch {
	case c.picker.Picked():
		return c.picker.Keys(arrows)
	case c.drawing && m.Lays():
		enter = enter.Doing("drew " + m.Tile().String())
	case m.Lays():
		enter = enter.Doing("play " + m.Tile().String())
	}
	_, refused := c.round.Play(c.entry(m))
	acts := m != rules.Move{} && !c.unaimed && (refused == nil || !m.Lays())
	return []widget.Key{
		keysTile, enter.If(acts), widget.KeysAcross.Doing("tile").If(arrows && len(c.picker.Hand()) > 0),
		widget.KeyBack.Doing("clear").If(c.begun()),
	}
}
