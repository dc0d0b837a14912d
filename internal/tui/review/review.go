// Package review is the screens that go back over a stored record: its replay, and
// the coach's review. They alone among the screens hold a whole match.
package review

import (
	"cmp"
	"context"
	"image"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"dominoes/internal/coach"
	"dominoes/internal/coach/idea"
	"dominoes/internal/gradebook"
	"dominoes/internal/hotseat"
	"dominoes/internal/player"
	"dominoes/internal/present"
	"dominoes/internal/record"
	"dominoes/internal/text/styled"
	"dominoes/internal/tui/widget"
	"dominoes/internal/words"
	"dominoes/rules"
)

// Links lead from a replay to the rest of the program.
type Links struct {
	Mark   func(path string, aid record.Aid) error // notes in a record's file that an aid was used
	PlayOn func(*record.Record) tea.Cmd            // opens a table at a new match; nil where none may be
}

// A review has the coach grade a round or a match, and then shows its report.
type review struct {
	widget.Inert
	window *widget.Window
	links  Links
	record *record.Record
	book   *gradebook.Book
	level  player.Level
	round  int // 0 for the whole match
	seats  []rules.Seat

	graded  tally
	ready   bool
	parts   present.Review
	faults  []coach.Decision
	list    *widget.List // of the faults
	charted bool         // where only one fits, the chart is shown rather than the players
	crowded bool         // only one of them fitted the last frame
}

// A tally says how far the grading has come.
type tally struct{ done, total int }

// A Request says what to review.
type Request struct {
	Record *record.Record
	Book   *gradebook.Book // has what is graded already
	Round  int             // 0 for the whole match
	Seats  []rules.Seat    // whose faults to list; nil for everyone's
	Level  player.Level    // none for the window's coach
}

// New returns the screen of a review.
func New(w *widget.Window, links Links, of Request) widget.Screen {
	r := &review{window: w, links: links, record: of.Record, book: of.Book, level: cmp.Or(of.Level, w.Coach), round: of.Round, seats: of.Seats, list: widget.NewList()}
	r.list.InfiniteScrolling, r.charted = false, true
	return r
}

func (r *review) Enter() tea.Cmd {
	if r.ready {
		return nil
	}
	progress := make(chan tally, 1)
	scope := coach.Shown(r.record, hotseat.OnShow(r.record.Match.Options(), r.record.Seats))
	scope.Round = r.round
	grade := r.window.Go(func(ctx context.Context) func() tea.Cmd {
		defer close(progress)
		reviewer := coach.Reviewer{Level: r.level, Progress: func(done, total int) {
			select {
			case progress <- tally{done, total}:
			default: // The screen has not caught up.
			}
		}}
		report, _ := r.book.Review(ctx, reviewer, r.record, scope) // It fails only when it has gone stale.
		return func() tea.Cmd {
			r.ready, r.parts, r.faults = true, present.NewReview(report, words.Cast{Names: r.record.Names()}), report.Faults()
			if len(r.seats) > 0 {
				r.parts = r.parts.For(r.seats[0])
			}
			r.faults = slices.DeleteFunc(r.faults, func(d coach.Decision) bool { return len(r.seats) > 0 && !slices.Contains(r.seats, d.Seat) })
			r.list.SetLen(len(r.faults))
			return nil
		}
	})
	return tea.Batch(grade, r.watch(progress))
}

// watch shows the progress until there is no more.
func (r *review) watch(progress <-chan tally) tea.Cmd {
	return widget.Receive(r.window, progress, func(graded tally) tea.Cmd {
		if graded == (tally{}) {
			return nil
		}
		r.graded = graded
		return r.watch(progress)
	})
}

func (r *review) Press(msg tea.KeyMsg) tea.Cmd {
	switch {
	case widget.Is(msg, widget.KeyBack):
		return r.window.Pop()
	case widget.Is(msg, widget.KeyNext, widget.KeyPrev):
		r.charted = !r.charted
	case widget.Is(msg, r.hindsightKey()):
		return r.window.Push(newHindsight(r))
	case widget.Is(msg, widget.KeyEnter) && len(r.faults) > 0:
		return r.open()
	case widget.Is(msg, widget.LessonKey(r.ideas())):
		return widget.Teach(r.window, r.ideas(), r.record.Match.Options().Game())
	default:
		r.list.Press(msg)
	}
	return nil
}

func (r *review) Click(at image.Point) tea.Cmd {
	fault, ok := r.list.At(at)
	if !ok {
		return nil
	}
	r.list.Select(fault)
	return r.open()
}

// ideas returns those that were missed in the fault under the cursor.
func (r *review) ideas() []idea.Idea {
	if len(r.faults) == 0 {
		return nil
	}
	return r.faults[r.list.Index()].Ideas
}

// open shows the fault under the cursor on the table, with the better move.
func (r *review) open() tea.Cmd {
	d := r.faults[r.list.Index()]
	say := []styled.Line{styled.Text(styled.Accent, r.parts.Fault(d)), styled.Text(styled.Normal, r.parts.Advice(d))}
	return r.window.Push(newReplayAt(r.window, r.links, r.record, moment{round: d.Round, moves: d.Moves, better: d.Best, ideas: d.Ideas, say: say}))
}

func (r *review) Keys() []widget.Key {
	if !r.ready {
		return []widget.Key{widget.KeyBack.Doing("cancel")}
	}
	var keys []widget.Key
	if len(r.faults) > 0 {
		keys = append(keys, widget.KeysAlong.Doing("moment"), widget.KeyEnter.Doing("see it"), widget.LessonKey(r.ideas()))
	}
	if r.crowded && r.charted {
		keys = append(keys, widget.KeyNext.Doing("players"))
	} else if r.crowded {
		keys = append(keys, widget.KeyNext.Doing("chart"))
	}
	return append(keys, r.hindsightKey(), widget.KeyBack)
}

func (r *review) hindsightKey() widget.Key {
	return keyHindsight.If(r.ready && r.parts.Hindsight() != nil)
}
