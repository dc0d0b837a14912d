package tabletop

import (
	"fmt"
	"strings"

	"dominoes/internal/render"
	"dominoes/internal/text/styled"
	"dominoes/internal/tui/widget"
	"dominoes/internal/words"
	"dominoes/rules"
)

// This file is what a picker shows: in the scene, in words and in the help bar.

// AddTo puts the hand, the places and the preview into a scene.
func (p *Picker) AddTo(scene *render.Scene) {
	scene.Hand = render.Hand{Tiles: p.hand, Cursor: p.cursor, Picked: p.picked, Flipped: Chained(p.view, p.hand)}
	if len(p.legal) == 0 {
		scene.Hand.Cursor = -1
		return
	}
	for _, m := range p.legal {
		if m.Lays() && !scene.Hand.Playable.Has(m.Tile()) {
			scene.Hand.Playable = scene.Hand.Playable.With(m.Tile())
		}
	}
	if button, ok := p.button(); ok {
		scene.Hand.Button = button.String()
	}
	scene.Places = p.places
	if p.shape == rules.ShapeGrid || len(p.places) > 0 {
		scene.Ghost = p.Highlighted()
	}
}

// Chained returns the tiles to draw low number first, so that a hand put in order
// for the viewer's train reads as that train would.
func Chained(view *rules.View, hand []rules.Tile) rules.TileSet {
	var flipped rules.TileSet
	if _, running := view.Trains().Engine(); !running || len(hand) == 0 {
		return flipped
	}
	number := view.Trains().End(rules.TrainOf(view.Seat()))
	for _, t := range hand {
		if !t.Has(number) {
			break
		}
		if t.High() != number {
			flipped = flipped.With(t)
		}
		number = t.Other(number)
	}
	return flipped
}

// Preview says what the highlighted move is and would do, or nothing if the
// cursor is not on a tile that fits. It asks, lest it be taken for advice.
func (p *Picker) Preview(cast words.Cast) styled.Line {
	if len(p.places) == 0 {
		return nil
	}
	line := Preview(p.view, p.Highlighted(), cast)
	if n := len(p.places); n > 1 {
		line = append(line, styled.Dim.Span(fmt.Sprintf(" (%d of %d places)", p.place+1, n)))
	}
	return line
}

// Preview says what a legal move is, and what it would do.
func Preview(view *rules.View, m rules.Move, cast words.Cast) styled.Line {
	cast.You = view.Seat()
	line := styled.Text(styled.Strong, words.Capital(cast.Move(m))+"?")
	if effect, warning := cast.Preview(view.Preview(m)); effect != "" {
		role := styled.Normal
		if warning {
			role = styled.Bad
		} else if view.Gain(m) > 0 {
			role = styled.Good
		}
		line = append(line, role.Span(" It "+effect+"."))
	}
	return line
}

// Keys lists the picker's keys that apply now. It leaves out the arrows if something
// else has them.
func (p *Picker) Keys(arrows bool) []widget.Key {
	enter, tile := widget.KeyEnter.Doing, widget.KeysAcross.Doing("tile").If(arrows)
	if p.shape == rules.ShapeGrid {
		return []widget.Key{widget.KeysArrows, enter("turn up " + p.grid.cell.String())}
	}
	var keys []widget.Key
	switch m := p.Highlighted(); {
	case p.picked:
		keys = []widget.Key{widget.KeysArrows.Doing("place").If(arrows), enter("play here"), widget.KeyBack.Doing("other tile")}
	case !m.Lays():
		keys = []widget.Key{enter(m.String()), tile}
	case len(p.places) == 0:
		keys = []widget.Key{tile, widget.KeyNext.Doing("one that fits"), enter("why not?")}
	case len(p.places) == 1:
		keys = []widget.Key{tile, enter("play " + m.Tile().String())}
	default:
		keys = []widget.Key{tile, enter("pick up " + m.Tile().String())}
	}
	if _, ok := p.flipped(); ok {
		keys = append(keys, keyFlip)
	}
	if len(p.places) > 1 && p.shape != rules.ShapeTower {
		keys = append(keys, p.labelKeys())
	}
	return keys
}

// labelKeys names the keys of the places' labels, like "1 2 m".
func (p *Picker) labelKeys() widget.Key {
	var labels []string
	for i, m := range p.places {
		if label := render.Label(i, m); len(label) == 1 {
			labels = append(labels, label)
		}
	}
	switch {
	case len(labels) == 0:
		return widget.KeyNext.Doing("next place")
	case len(labels) > 4:
		return widget.NewKey(labels[0]+"-"+labels[len(labels)-1], "play there", labels...)
	default:
		return widget.NewKey(strings.Join(labels, ","), "play there", labels...)
	}
}
