package puzzle

import (
	"cmp"
	"context"
	"slices"
	"time"

	"dominoes/internal/coach"
	"dominoes/internal/gradebook"
	"dominoes/internal/player"
	"dominoes/internal/record"
	"dominoes/internal/store"
	"dominoes/internal/text"
	"dominoes/rules"
)

// recentMatches is how many of someone's latest matches are looked through for mistakes.
const recentMatches = 12

// seatIn returns the person's seat in a match.
func (who Person) seatIn(players []store.Player) (rules.Seat, bool) {
	var people []rules.Seat
	for seat, p := range players {
		if p.Person && who.Name != "" && text.Fold(p.Name) == text.Fold(who.Name) {
			return rules.Seat(seat), true
		}
		if p.Person {
			people = append(people, rules.Seat(seat))
		}
	}
	// Whoever played alone is taken to be them, unless the seat has someone else's name.
	if len(people) == 1 && (who.Name == "" || who.First && player.IsStockName(players[people[0]].Name)) {
		return people[0], true
	}
	return rules.NoSeat, false
}

// gather makes cards of the mistakes that reviews have found, the first time that it is
// called. It grades nothing.
func (t *Trainer) gather() {
	t.matches.Lock()
	defer t.matches.Unlock()
	if t.matches.read {
		return
	}
	t.matches.read = true
	saves, _ := t.store.List() // The list of saved games says what is wrong.
	saves = slices.DeleteFunc(saves, func(e store.Entry) bool {
		_, theirs := t.who.seatIn(e.Players)
		return !theirs || e.Notes || e.Game() == nil || e.Game().Has(rules.TraitPairs) // A puzzle would do the remembering.
	})
	var cards []card
	for _, e := range saves[:min(len(saves), recentMatches)] {
		sheet, _ := gradebook.Read(t.store, e) // With an error, it is empty.
		if cards = append(cards, t.cardsOf(e, sheet)...); sheet.Ungraded > 0 {
			t.matches.ungraded = append(t.matches.ungraded, e)
		}
	}
	t.file(cards)
}

// gradeMore grades one more of the person's matches and makes cards of its mistakes. It
// reports whether there was one.
func (t *Trainer) gradeMore(ctx context.Context) bool {
	t.matches.Lock()
	defer t.matches.Unlock()
	if len(t.matches.ungraded) == 0 {
		return false
	}
	e := t.matches.ungraded[0]
	sheet, _ := gradebook.Fill(ctx, t.store, e) // With an error, it is empty.
	if ctx.Err() != nil {
		return false
	}
	t.matches.ungraded = t.matches.ungraded[1:]
	t.file(t.cardsOf(e, sheet))
	return true
}

// cardsOf returns a card for each of the person's faults in a match that has had none,
// the costliest first.
func (t *Trainer) cardsOf(e store.Entry, sheet gradebook.Sheet) (cards []card) {
	seat, _ := t.who.seatIn(e.Players)
	faults := slices.DeleteFunc(sheet.Decisions, func(d coach.Decision) bool { return d.Seat != seat || !d.IsFault() })
	slices.SortStableFunc(faults, func(a, b coach.Decision) int { return cmp.Compare(b.Loss, a.Loss) })
	t.mu.Lock()
	defer t.mu.Unlock()
	for _, d := range faults {
		if position, err := excerpt(sheet.Record, d.Round, d.Moves); err == nil && !t.book.knows(keyOf(position.Match)) {
			c := newCard(position)
			c.Made, c.Due = d.Move.String(), t.now().UTC().Truncate(time.Second)
			cards = append(cards, c)
		}
	}
	return cards
}

// file puts new cards into the book, as far as it has room.
func (t *Trainer) file(cards []card) {
	if len(cards) == 0 {
		return
	}
	t.change(func(b *book) {
		for _, c := range cards {
			b.add(c)
		}
	})
}

// excerpt returns the record of one round of a match, up to some number of its moves.
func excerpt(r *record.Record, round, moves int) (*record.Record, error) {
	o, dealt := r.Match.Options(), r.Match.Rewind(round, 0).Table()
	var totals []int
	for seat := range o.Seats() {
		totals = append(totals, dealt.Total(seat))
	}
	m, err := rules.NewMatchAt(o, round, totals)
	if err != nil {
		return nil, err
	}
	log := r.Match.Log()[round-r.Match.FirstRound()]
	_, err = m.Start(log.Deal)
	for i := 0; i < moves && err == nil; i++ {
		_, err = m.Play(log.Moves[i])
	}
	seats := make([]player.Seat, len(r.Seats))
	for i, seat := range r.Seats {
		seats[i] = player.Seat{Name: seat.Name, Level: seat.Level}
	}
	return &record.Record{Match: m, Seats: seats}, err
}
