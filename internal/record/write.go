package record

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"time"

	"dominoes/internal/player"
	"dominoes/rules"
)

// lineWidth keeps lines short enough that mail does not wrap them.
const lineWidth = 72

// Bytes writes the record in its canonical form. Once the match has had a deal,
// [Read] gives the same match back.
func (r *Record) Bytes() []byte {
	w := writer{Record: r, pending: r.changes}
	w.header()
	log, first := r.Match.Log(), r.Match.FirstRound()
	for i, round := range log {
		w.deal(round.Deal)
		play(&w, first+i, round.Moves, i+1 == len(log))
	}
	if r.Notes != nil {
		w.deal(rules.Deal{Hands: r.Notes.Hands(), Lead: r.Notes.Lead()})
		play(&w, first, r.Notes.Entries(), true)
	}
	for i, seat := range r.Seats {
		if len(seat.Order) > 0 {
			whole(&w, "order "+strconv.Itoa(i+1), seat.Order)
		}
	}
	return w.out.Bytes()
}

type writer struct {
	*Record
	out     bytes.Buffer
	pending []change // those not yet written
}

func (w *writer) line(format string, args ...any) { fmt.Fprintf(&w.out, format+"\n", args...) }

// whole writes a list on one line, unless it is empty.
func whole[T any](w *writer, keyword string, items []T) {
	if len(items) == 0 {
		return
	}
	w.out.WriteString(keyword)
	for _, item := range items {
		fmt.Fprint(&w.out, " ", item)
	}
	w.out.WriteByte('\n')
}

// wrapped writes a list on as many lines as it needs.
func wrapped[T fmt.Stringer](w *writer, keyword string, items []T) {
	for len(items) > 0 {
		end := w.out.Len() + lineWidth
		w.out.WriteString(keyword)
		for ; len(items) > 0; items = items[1:] {
			item := " " + items[0].String()
			if w.out.Len()+len(item) > end {
				break
			}
			w.out.WriteString(item)
		}
		w.out.WriteByte('\n')
	}
}

func (w *writer) header() {
	o := w.Match.Options()
	w.line("dominoes %d", version)
	w.line("game %s", o.Game().Name())
	wrapped(w, "rules", o.Changed())
	if w.Seeded {
		w.line("seed %d", w.Seed)
	}
	for seat := range o.Seats() {
		name, err := player.CheckName(w.Seats[seat].Name)
		if err != nil {
			name = "Player " + strconv.Itoa(seat.Number()) // A bad name must not cost the match.
		}
		w.line("seat %s %s", player.Kind(w.LevelAt(seat, 0, 0)), name)
	}
	if first := w.Match.FirstRound(); first > 1 {
		w.line("from-round %d", first)
	}
	if scores := w.Match.StartingScores(); slices.Max(scores) > 0 {
		whole(w, "scores", scores)
	}
	w.own()
}

// own writes the header lines that are the program's own.
func (w *writer) own() {
	if w.Title != "" {
		w.line("title %s", w.Title)
	}
	if w.ID != 0 {
		w.line("id %s", w.ID)
	}
	if w.CopiedFrom != 0 {
		w.line("copied-from %s", w.CopiedFrom)
	}
	if !w.Date.IsZero() {
		w.line("date %s", w.Date.Format(time.RFC3339))
	}
	if w.planned != nil {
		w.line("planned-rounds %s", w.planned.Value(rules.OptionRounds))
	}
	whole(w, "used", w.Used)
	if w.Help != HelpDefault {
		w.line("help %s", w.Help)
	}
	open, noHelp := player.Marked(w.Seats)
	whole(w, "open", open)
	whole(w, "no-help", noHelp)
}

func (w *writer) deal(d rules.Deal) {
	w.line("\nround")
	for _, hand := range d.Hands {
		if hand == nil {
			w.line("hand " + unseenHand)
		}
		whole(w, "hand", hand)
	}
	if w.Match.Options().Game().Shape() == rules.ShapeGrid {
		columns, _ := w.Match.Table().Grid().Size()
		for row := range slices.Chunk(d.Boneyard, columns) {
			whole(w, "grid", row)
		}
	} else {
		wrapped(w, "boneyard", d.Boneyard)
	}
	w.line("lead %d", d.Lead.Number())
}

// play writes a round's moves, and between them the seats that changed hands.
func play[T fmt.Stringer](w *writer, round int, moves []T, last bool) {
	written := 0
	for ; len(w.pending) > 0 && (last || w.pending[0].at.round <= round); w.pending = w.pending[1:] {
		c, until := w.pending[0], len(moves)
		if c.at.round == round {
			until = max(written, min(c.at.moves, until))
		}
		wrapped(w, "moves", moves[written:until])
		w.line("reseat %d %s", c.seat.Number(), player.Kind(c.to))
		written = until
	}
	wrapped(w, "moves", moves[written:])
}
