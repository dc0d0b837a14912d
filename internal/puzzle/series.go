package puzzle

import (
	"context"
	"errors"
	"slices"

	"dominoes/internal/ruleset"
	"dominoes/rules"
)

// A Series is puzzles one after another. Each is made while the person thinks about the
// one before. It is for one goroutine, which must close it.
type Series struct {
	trainer *Trainer
	source  source
	taken   bool  // there has been a puzzle
	open    []key // of the puzzles that were taken, and not answered

	ctx   context.Context
	stop  context.CancelFunc
	ready chan struct{} // closed once next and err are set
	next  *Puzzle
	err   error
}

// A source makes the puzzle that follows another, or with nil the first. It passes over
// some cards.
type source func(ctx context.Context, last *Puzzle, except []key) (*Puzzle, error)

// Practice begins the puzzles of a way to play. Those of the person's own that are due take
// turns with fresh ones.
func (t *Trainer) Practice(way ruleset.Named) *Series { return t.begin(t.practice(way)) }

func (t *Trainer) practice(way ruleset.Named) source {
	const mostTries = 2 // Not every mistake makes a puzzle, and someone may be waiting.
	return func(ctx context.Context, last *Puzzle, except []key) (*Puzzle, error) {
		if last == nil || last.Rating > 0 {
			if p, err := t.own(ctx, way, mostTries, except); p != nil || err != nil {
				return p, err
			}
		}
		return t.fresh(ctx, way, last == nil)
	}
}

// Daily begins with the puzzle of the day, and goes on as practice of its game.
func (t *Trainer) Daily() *Series {
	today := t.now()
	return t.begin(func(ctx context.Context, last *Puzzle, except []key) (*Puzzle, error) {
		if last != nil {
			return t.practice(ruleset.Of(GameOfTheDay(today), nil))(ctx, last, except)
		}
		return think(ctx, func() (*Puzzle, error) { return OfTheDay(ctx, today) })
	})
}

// ErrNoneDue ends the series of someone's [Trainer.Mistakes].
var ErrNoneDue = errors.New("none of your mistakes is waiting just now")

// Mistakes begins the person's own puzzles that are due, of every game. When they run out
// it looks for more in matches that have not been reviewed, which is slow.
func (t *Trainer) Mistakes() *Series {
	return t.begin(func(ctx context.Context, _ *Puzzle, except []key) (*Puzzle, error) {
		for {
			if p, err := t.own(ctx, ruleset.Named{}, mostCards, except); p != nil || err != nil {
				return p, err
			}
			if !t.gradeMore(ctx) {
				return nil, ErrNoneDue
			}
		}
	})
}

func (t *Trainer) begin(from source) *Series {
	s := &Series{trainer: t, source: from}
	s.ctx, s.stop = context.WithCancel(context.Background())
	s.prepare(nil)
	return s
}

func (s *Series) prepare(last *Puzzle) {
	ready, except := make(chan struct{}), slices.Clone(s.open)
	s.ready = ready
	go func() {
		defer close(ready)
		s.next, s.err = s.source(s.ctx, last, except)
	}()
}

// Ready returns a channel that is closed once [Series.Take] would not wait.
func (s *Series) Ready() <-chan struct{} { return s.ready }

// Take returns the next puzzle, and starts on the one after it. An error ends the series.
func (s *Series) Take() (*Puzzle, error) {
	<-s.ready
	p, err := s.next, s.err
	if err == nil {
		s.taken, s.open = true, append(s.open, keyOf(p.position.Match))
		s.prepare(p)
	}
	return p, err
}

// Answer takes the person's move in a puzzle, or the zero Move if they give up.
func (s *Series) Answer(p *Puzzle, m rules.Move) Outcome {
	s.open = slices.DeleteFunc(s.open, func(k key) bool { return k == keyOf(p.position.Match) })
	return s.trainer.answer(p, m)
}

// Close stops the making of puzzles, and waits until it has stopped.
func (s *Series) Close() {
	s.stop()
	<-s.ready
}
