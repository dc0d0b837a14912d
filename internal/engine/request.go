package engine

import (
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"

	"dominoes/internal/notes"
	"dominoes/rules"
)

// protocol is the version of the lines. Fields may be added without a new one.
const protocol = 1

// A request asks for a move. Seats count from 1, and lists by seat are in their order.
// It has no seed, since the deal can be worked out from the one that a bot is given.
type request struct {
	Protocol int      `json:"protocol"`
	Game     string   `json:"game"`
	Rules    string   `json:"rules"`
	Seat     int      `json:"seat"`
	Hand     []string `json:"hand"`
	Legal    []string `json:"legal"`
	Held     []int    `json:"held"`
	Boneyard int      `json:"boneyard"`
	Scores   []int    `json:"scores"`
	History  []step   `json:"history"`

	Round      int   `json:"round"`
	Before     []int `json:"scores_before"`
	ForcedLead bool  `json:"forced_lead"`

	// The history implies these. They spare a program the rules.
	Ends   []end    `json:"ends,omitzero"`
	Trains []train  `json:"trains,omitzero"`
	Tower  []storey `json:"tower,omitzero"`
	Grid   []string `json:"grid,omitzero"`
}

// A step is a move of this round, with any tile that it showed the seat.
type step struct {
	Seat int    `json:"seat"`
	Move string `json:"move"`
	Tile string `json:"tile,omitempty"`
}

type end struct {
	Tile   string `json:"tile"`
	Number int    `json:"number"`
	Free   int    `json:"free"`
}

type train struct {
	Train  string `json:"train"`
	Number int    `json:"number"`
	Marker bool   `json:"marker"`
}

// A storey is the top of a cell that has a tile.
type storey struct {
	Cell   string `json:"cell"`
	Height int    `json:"height"`
	Number int    `json:"number"`
}

// An answer is a program's line.
type answer struct {
	Move string `json:"move"`
}

func requestFor(v *rules.View) request {
	o := v.Options()
	r := request{
		Protocol: protocol, Game: o.Game().Name(), Rules: strings.Join(spell(slices.Values(o.Changed())), " "),
		Seat: v.Seat().Number(), Hand: spell(v.Hand(v.Seat()).All()), Legal: spell(slices.Values(v.Legal())),
		Boneyard: v.Boneyard(), History: []step{}, Round: v.Round(), ForcedLead: notes.LeadIsForced(v),
	}
	for seat := range o.Seats() {
		r.Held, r.Scores = append(r.Held, v.Held(seat)), append(r.Scores, v.Total(seat))
		r.Before = append(r.Before, v.Total(seat)-v.Points(seat))
	}
	for _, s := range v.Steps() {
		r.History = append(r.History, step{s.Seat.Number(), s.Move.String(), shownBy(s)})
	}
	switch o.Game().Shape() {
	case rules.ShapeLayout:
		r.Ends = endsOf(v.Layout())
	case rules.ShapeTrains:
		r.Trains = trainsOf(&v.Table)
	case rules.ShapeTower:
		r.Tower = storeysOf(v.Tower())
	case rules.ShapeGrid:
		r.Grid = spell(slices.Values(slices.DeleteFunc(slices.Collect(v.Grid().Cells()), func(c rules.Cell) bool { return !v.Grid().IsDown(c) })))
	}
	return r
}

// spell writes tiles, moves, cells or settings as a record does. It never returns nil,
// which JSON would write as null.
func spell[T fmt.Stringer](items iter.Seq[T]) []string {
	spelled := []string{}
	for item := range items {
		spelled = append(spelled, item.String())
	}
	return spelled
}

// shownBy returns the tile that the viewer drew, or that anyone turned up, or "".
func shownBy(s rules.Step) string {
	for _, event := range s.Events {
		switch e := event.(type) {
		case rules.Drew:
			if !e.Hidden {
				return e.Tile.String()
			}
		case rules.TurnedUp:
			return e.Tile.String()
		}
	}
	return ""
}

func endsOf(l *rules.Layout) []end {
	ends := []end{}
	for e := range l.Ends() {
		ends = append(ends, end{e.Tile.String(), e.Number, e.Free})
	}
	return ends
}

func trainsOf(t *rules.Table) []train {
	trains := t.Trains()
	if _, begun := trains.Engine(); !begun {
		return []train{}
	}
	var all []train
	for seat := range t.Options().Seats() {
		own := rules.TrainOf(seat)
		all = append(all, train{strconv.Itoa(seat.Number()), trains.End(own), trains.HasMarker(own)})
	}
	return append(all, train{Train: "m", Number: trains.End(rules.Mexican)})
}

func storeysOf(w *rules.Tower) []storey {
	storeys := []storey{}
	for c := range w.Cells() {
		if w.Height(c) > 0 {
			storeys = append(storeys, storey{c.String(), w.Height(c), w.Number(c)})
		}
	}
	return storeys
}
