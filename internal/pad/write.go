package pad

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"time"

	"dominoes/rules"
)

// bonusWords are the bonuses as a file spells them.
var bonusWords = map[rules.Cause]string{
	rules.CauseFirstPass: "first-pass", rules.CauseFirstPassTwice: "first-pass-twice", rules.CauseAllPass: "all-pass",
	rules.CauseCapicua: "capicua", rules.CauseChuchazo: "chuchazo",
}

// Bytes writes the pad in its canonical form, from which [Parse] gives it back.
func (p *Pad) Bytes() []byte {
	w := writer{options: p.start.Options, names: p.start.Names}
	w.header(p.start)
	for _, row := range p.rows {
		switch e := row.Entry.(type) {
		case Points:
			w.beginRound()
			w.seatLine("points", e.Seat, fmt.Sprint(e.Points))
		case End:
			w.beginRound()
			w.end(e)
			w.inRound = false
		case Join:
			fmt.Fprintf(&w, "\njoin %d %d %s\n", e.Seat.Number(), e.Score, e.Name)
			w.names, w.inRound = row.Names, false
		}
	}
	return w.Bytes()
}

type writer struct {
	bytes.Buffer
	options *rules.Options
	names   []string
	rounds  int
	inRound bool
}

func (w *writer) header(s Start) {
	fmt.Fprintf(w, "%s %d\ngame %s\n", format.Opening, format.Version, s.Options.Game().Name())
	if changed := s.Options.Changed(); len(changed) > 0 {
		fmt.Fprintln(w, "rules", strings.Trim(fmt.Sprint(changed), "[]"))
	}
	if s.ID != 0 {
		fmt.Fprintln(w, "id", s.ID)
	}
	if !s.Date.IsZero() {
		fmt.Fprintln(w, "date", s.Date.Format(time.RFC3339))
	}
	for _, name := range s.Names {
		fmt.Fprintln(w, "seat", name)
	}
	if slices.ContainsFunc(s.Scores, func(score int) bool { return score != 0 }) {
		fmt.Fprintln(w, "scores", strings.Trim(fmt.Sprint(s.Scores), "[]"))
	}
}

func (w *writer) beginRound() {
	if !w.inRound {
		w.rounds++
		fmt.Fprintf(w, "\nround %d\n", w.rounds)
	}
	w.inRound = true
}

// seatLine writes a line about a seat, with its player's name in a comment.
func (w *writer) seatLine(keyword string, seat rules.Seat, rest string) {
	line := strings.TrimSpace(fmt.Sprintf("%s %d %s", keyword, seat.Number(), rest))
	if int(seat) < len(w.names) { // A surplus entry may be of someone who never got to join.
		line = fmt.Sprintf("%-16s # %s", line, w.names[seat])
	}
	fmt.Fprintln(w, line)
}

func (w *writer) end(e End) {
	hand, by := "left", "out"
	if w.options.Has(rules.TraitPairs) {
		hand = "took"
	} else if w.options.Has(rules.TraitElimination) {
		by = "won"
	}
	if e.Starter != rules.NoSeat {
		w.seatLine("lead", e.Starter, "")
	}
	for seat, said := range e.Seats {
		w.seatLine(hand, rules.Seat(seat), FormatHand(said))
	}
	if e.Blocked {
		fmt.Fprintln(w, "blocked")
		by = "closed"
	}
	if e.By != rules.NoSeat {
		w.seatLine(by, e.By, "")
	}
	for seat, said := range e.Seats {
		for _, cause := range said.Bonuses {
			w.seatLine("bonus", rules.Seat(seat), bonusWords[cause])
		}
	}
}
