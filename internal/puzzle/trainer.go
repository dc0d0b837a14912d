package puzzle

import (
	"context"
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	"dominoes/internal/pool"
	"dominoes/internal/ruleset"
	"dominoes/internal/store"
	"dominoes/rules"
)

// A Trainer chooses one person's puzzles, and keeps how they do. It may be shared between
// goroutines.
type Trainer struct {
	store *store.Store
	who   Person
	disk  bookFile
	now   func() time.Time
	seed  func() uint64 // of a fresh puzzle

	matches struct {
		sync.Mutex
		read     bool
		ungraded []store.Entry // the person's saves that have more to grade, the latest first
	}

	mu      sync.Mutex
	book    book
	unsaved []func(*book) // changes that are in book, and not yet on disk
	err     error         // why not
}

// Open returns the trainer of someone whose matches and puzzles are in a store.
func Open(st *store.Store, who Person) *Trainer {
	t := &Trainer{store: st, who: who, disk: fileOf(st, who), now: time.Now, seed: rand.Uint64}
	t.book, t.err = t.disk.load()
	return t
}

// Err says why answers are not being kept, or is nil. Puzzles go on all the same, and each
// answer tries again to save all that is waiting.
func (t *Trainer) Err() error {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.store.Discreetly(t.err)
}

// change makes a change to the book, which may be called more than once.
func (t *Trainer) change(do func(*book)) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.unsaved = append(t.unsaved, do)
	saved, err := t.disk.update(func(b *book) {
		b.Name = t.who.Name
		for _, do := range t.unsaved {
			do(b)
		}
	})
	if t.err = err; err != nil {
		do(&t.book)
		return
	}
	t.book, t.unsaved = saved, nil
}

// Standing returns how the person has done at a way to play.
func (t *Trainer) Standing(way ruleset.Named) Standing {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.book.standing(courseOf(way))
}

// untilNext returns how long it is until a card that is not yet due will be, or 0 if there is none.
func (t *Trainer) untilNext() (least time.Duration) {
	t.mu.Lock()
	defer t.mu.Unlock()
	for _, c := range t.book.Cards {
		if wait := c.Due.Sub(t.now()); wait > 0 && (least == 0 || wait < least) {
			least = wait
		}
	}
	return least
}

// courseOf names the rating of a way to play. Saved rules share their game's or preset's.
func courseOf(way ruleset.Named) string { return ruleset.Of(way.Game, way.Setup.Preset).Name() }

// think makes a puzzle when a core is free.
func think(ctx context.Context, work func() (*Puzzle, error)) (p *Puzzle, err error) {
	err = pool.Do(ctx, func() error {
		p, err = work()
		return err
	})
	return p, err
}

// fresh returns a new puzzle at the person's level. They wait for the first of a series.
func (t *Trainer) fresh(ctx context.Context, way ruleset.Named, first bool) (*Puzzle, error) {
	o, err := ruleset.Terms(way.Game, way.Setup)
	if err != nil {
		return nil, err
	}
	find := Make
	if first {
		find = hurry
	}
	p, err := think(ctx, func() (*Puzzle, error) { return find(ctx, o, t.Standing(way).Rating-comfort, t.seed()) })
	if err == nil {
		p.course = courseOf(way)
	}
	return p, err
}

// own returns the first of some due cards that makes a puzzle, or nil. It closes those
// that make none.
func (t *Trainer) own(ctx context.Context, way ruleset.Named, tries int, except []key) (*Puzzle, error) {
	t.gather()
	t.mu.Lock()
	cards := t.book.due(way, t.now())
	t.mu.Unlock()
	for _, c := range cards {
		if slices.Contains(except, c.Key) {
			continue
		}
		if p, err := think(ctx, func() (*Puzzle, error) { return c.puzzle(ctx) }); p != nil || err != nil {
			return p, err
		}
		t.change(func(b *book) { b.close(c.Key) })
		if tries--; tries == 0 {
			break
		}
	}
	return nil, nil
}

// An Outcome is what came of an answer.
type Outcome struct {
	Move   rules.Move // the zero Move if the person gave up
	Right  bool
	Rating int           // theirs, if the puzzle counted for it, and otherwise 0
	Gain   int           // in that
	Again  time.Duration // until the position is asked again; 0 is never
	Days   int           // whose puzzles are solved in a row, after a first try at a day's
}

// answer takes the person's move in a puzzle, or the zero Move if they give up.
func (t *Trainer) answer(p *Puzzle, m rules.Move) Outcome {
	right, now, c := p.IsAnswer(m), t.now(), newCard(p.position)
	var outcome *Outcome
	t.change(func(b *book) {
		o := Outcome{Move: m, Right: right}
		outcome = &o
		switch p.Origin {
		case Mistake, Missed:
			o.Again = b.answer(c.Key, right, now)
			return
		case Daily:
			if b.Streak.Day >= p.day {
				return // Only the first try counts.
			}
			b.Streak = b.Streak.after(p.day, right)
			o.Days = b.Streak.Days
		}
		before := b.standing(p.course)
		if b.Standings == nil {
			b.Standings = map[string]Standing{}
		}
		b.Standings[p.course] = before.after(p.Rating, right)
		o.Rating = b.Standings[p.course].Rating
		if o.Gain = o.Rating - before.Rating; !right && b.add(c) {
			o.Again = b.answer(c.Key, false, now)
		}
	})
	return *outcome
}
