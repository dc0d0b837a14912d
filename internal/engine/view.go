package engine

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"dominoes/internal/notes"
	"dominoes/internal/record"
	"dominoes/rules"
)

// A history is a request, read: the round so far, as one seat saw it.
type history struct {
	match      *rules.Match // which waits for this round's deal
	seat, lead rules.Seat
	dealt      rules.TileSet // to that seat
	turns      []turn
}

// A turn is a [step], read.
type turn struct {
	seat  rules.Seat
	move  rules.Move
	tile  rules.Tile // if shown
	shown bool
}

// view rebuilds the view that a request was made from.
func (r request) view() (v *rules.View, err error) {
	h, err := r.read()
	if err != nil {
		return nil, err
	}
	switch h.match.Options().Game().Shape() {
	case rules.ShapeTower:
		v, err = h.onTower()
	case rules.ShapeGrid:
		v, err = h.onGrid()
	default:
		v, err = h.asNotes()
	}
	switch {
	case err != nil:
		return nil, fmt.Errorf("the history does not fit: %w", err)
	case v.Turn() != h.seat:
		return nil, fmt.Errorf("after that history it is not the turn of %s", h.seat)
	}
	return v, nil
}

func (r request) read() (h history, err error) {
	if h.match, err = r.match(); err != nil {
		return h, err
	}
	o := h.match.Options()
	if r.Seat < 1 || r.Seat > o.Players() {
		return h, fmt.Errorf("there is no seat %d among %d", r.Seat, o.Players())
	}
	h.seat, h.lead = rules.Seat(r.Seat-1), rules.Seat(r.Seat-1)
	for _, spelled := range r.Hand {
		tile, err := rules.ParseTile(spelled)
		if err != nil {
			return h, err
		}
		h.dealt = h.dealt.With(tile)
	}
	h.turns = make([]turn, len(r.History))
	for i, s := range slices.Backward(r.History) {
		t, err := s.read(o.Players())
		if err != nil {
			return h, err
		}
		if h.turns[i], h.lead = t, t.seat; t.seat != h.seat {
			continue
		}
		if t.shown {
			h.dealt = h.dealt.Without(t.tile)
		}
		if t.move.Lays() {
			h.dealt = h.dealt.With(t.move.Tile())
		}
	}
	return h, nil
}

// match returns the match as it stood before this round.
func (r request) match() (*rules.Match, error) {
	game, known := rules.GameNamed(r.Game)
	switch {
	case r.Protocol != protocol:
		return nil, fmt.Errorf("this is protocol %d, and not %d", protocol, r.Protocol)
	case !known:
		return nil, fmt.Errorf("there is no game %.40q", r.Game)
	}
	settings, err := record.ParseRules(strings.Fields(r.Rules))
	if err != nil {
		return nil, err
	}
	if r.ForcedLead {
		// Without the last round, lead=winner could not tell that nobody won it.
		settings = slices.DeleteFunc(settings, func(s rules.Setting) bool { return r.Round > 1 && s.Name == rules.OptionLead && s.Value == "winner" })
	}
	o, err := rules.NewOptions(game, len(r.Held), settings...)
	if err != nil {
		return nil, err
	}
	if r.Before == nil {
		r.Before = make([]int, o.Players())
	}
	return rules.NewMatchAt(o, cmp.Or(r.Round, 1), r.Before)
}

func (s step) read(players int) (t turn, err error) {
	if s.Seat < 1 || s.Seat > players {
		return t, fmt.Errorf("there is no seat %d among %d", s.Seat, players)
	}
	t.seat, t.shown = rules.Seat(s.Seat-1), s.Tile != ""
	if t.move, err = rules.ParseMove(s.Move); err == nil && t.shown {
		t.tile, err = rules.ParseTile(s.Tile)
	}
	return t, err
}

// asNotes follows a round on a line, a tree or trains with one hand known.
func (h history) asNotes() (*rules.View, error) {
	var names []string
	for seat := range h.match.Options().Seats() {
		names = append(names, seat.String())
	}
	hands := make([][]rules.Tile, len(names))
	hands[h.seat] = slices.Collect(h.dealt.All())
	round, err := notes.Begin(h.match, names, hands, h.lead)
	for _, t := range h.turns {
		if err == nil {
			round, err = round.Play(notes.Entry{Move: t.move, Drawn: t.tile, Named: t.shown})
		}
	}
	if err != nil {
		return nil, err
	}
	return round.View(h.seat), nil
}

// onGrid plays the round again with the tiles that were turned up in their cells, and the
// rest in any order.
func (h history) onGrid() (*rules.View, error) {
	seen, rest := map[rules.Cell]rules.Tile{}, h.match.Options().Tiles()
	for _, t := range h.turns {
		if !t.shown {
			return nil, errors.New("it must name each tile that was turned up")
		}
		seen[t.move.Cell()], rest = t.tile, rest.Without(t.tile)
	}
	blank, err := h.begin(rules.Deal{})
	if err != nil {
		return nil, err
	}
	var grid []rules.Tile
	others := slices.Collect(rest.All())
	for cell := range blank.Table().Grid().Cells() {
		if tile, ok := seen[cell]; ok {
			grid = append(grid, tile)
		} else if len(others) > 0 {
			grid, others = append(grid, others[0]), others[1:]
		}
	}
	m, err := h.replay(rules.Deal{Boneyard: grid})
	if err != nil {
		return nil, err
	}
	return m.View(h.seat), nil
}

// begin returns a new match, in which this round has been dealt.
func (h history) begin(deal rules.Deal) (*rules.Match, error) {
	m, err := rules.NewMatchAt(h.match.Options(), h.match.FirstRound(), h.match.StartingScores())
	if deal.Lead = h.lead; err == nil {
		_, err = m.Start(deal)
	}
	return m, err
}

// replay makes the moves from a deal. With an error, the match is as far as they went.
func (h history) replay(deal rules.Deal) (*rules.Match, error) {
	m, err := h.begin(deal)
	for _, t := range h.turns {
		if err == nil {
			_, err = m.Play(t.move)
		}
	}
	return m, err
}
