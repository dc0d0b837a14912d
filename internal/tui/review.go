package tui

import (
	"context"
	"image"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"dominoes/internal/coach"
	"dominoes/internal/present"
	"dominoes/internal/record"
	"dominoes/internal/text/styled"
	"dominoes/internal/words"
)

// A review has the coach grade a round or a match, and then shows its report.
type review struct {
	inert
	app    *app
	record *record.Record
	round  int // 0 for the whole match

	cancel  context.CancelFunc
	news    chan reviewNews // from the grading that is under way, if any
	latest  reviewNews
	parts   present.Review
	faults  []coach.Decision
	cursor  int  // among the faults
	charted bool // where only one fits, the chart is shown rather than the players

	// Where the last frame put things.
	crowded bool // only one of the chart and the players fitted
	first   int
	list    image.Rectangle
}

// reviewNews says how far the grading has come. The last has the report.
type reviewNews struct {
	from        chan reviewNews
	done, total int
	report      *coach.Report
}

// Review starts at the review of a match.
func Review(rec *record.Record) Start { return func(a *app) screen { return newReview(a, rec, 0) } }

// newReview reviews a round of a record, or with 0 the whole match.
func newReview(a *app, rec *record.Record, round int) screen {
	return &review{app: a, record: rec, round: round}
}

func (r *review) enter() tea.Cmd {
	if r.latest.report != nil {
		return nil
	}
	ctx, cancel := context.WithCancel(context.Background())
	news := make(chan reviewNews)
	r.cancel, r.news, r.latest = cancel, news, reviewNews{}

	// The coach gets a copy, as play may go on before it notices that it must stop.
	log := r.record.Match.Log()
	copied, scope := r.record.Fork(len(log), len(log[len(log)-1].Moves)), coach.Scope{Round: r.round}
	go func() {
		defer close(news)
		send := func(n reviewNews) {
			select {
			case news <- n:
			case <-ctx.Done():
			}
		}
		report, err := coach.Review(ctx, copied, scope, func(done, total int) { send(reviewNews{from: news, done: done, total: total}) })
		if err == nil { // It fails only when it is cancelled.
			send(reviewNews{from: news, report: &report})
		}
	}()
	return r.listen()
}

func (r *review) listen() tea.Cmd {
	news := r.news
	return func() tea.Msg { return <-news }
}

func (r *review) leave() {
	if r.news != nil {
		r.cancel()
		r.news = nil
	}
}

func (r *review) handle(msg tea.Msg) tea.Cmd {
	news, ok := msg.(reviewNews)
	if !ok || r.news == nil || news.from != r.news {
		return nil
	}
	if r.latest = news; news.report == nil {
		return r.listen()
	}
	r.parts, r.faults = present.NewReview(*news.report, words.Cast{Names: r.record.Names()}), news.report.Faults()
	return nil
}

func (r *review) press(msg tea.KeyMsg) tea.Cmd {
	switch {
	case key.Matches(msg, keyBack):
		return r.app.pop()
	case key.Matches(msg, keyNext, keyPrev):
		r.charted = !r.charted
	case key.Matches(msg, keyDown):
		r.choose(r.cursor + 1)
	case key.Matches(msg, keyUp):
		r.choose(r.cursor - 1)
	case key.Matches(msg, keyPageDown):
		r.choose(r.cursor + r.list.Dy())
	case key.Matches(msg, keyPageUp):
		r.choose(r.cursor - r.list.Dy())
	case key.Matches(msg, keyHome):
		r.choose(0)
	case key.Matches(msg, keyEnd):
		r.choose(len(r.faults))
	case key.Matches(msg, keyEnter) && len(r.faults) > 0:
		return r.open()
	}
	return nil
}

func (r *review) choose(fault int) { r.cursor = max(min(fault, len(r.faults)-1), 0) }

func (r *review) click(at image.Point) tea.Cmd {
	if !at.In(r.list) {
		return nil
	}
	r.choose(r.first + at.Y - r.list.Min.Y)
	return r.open()
}

// open shows the fault under the cursor on the table, with the better move.
func (r *review) open() tea.Cmd {
	d := r.faults[r.cursor]
	say := []styled.Line{styled.Text(styled.Accent, r.parts.Fault(d)), styled.Text(styled.Normal, r.parts.Advice(d))}
	return r.app.push(newReplayAt(r.app, r.record, moment{round: d.Round, moves: d.Moves, better: d.Best, say: say}))
}

func (r *review) keys() []key.Binding {
	if r.latest.report == nil {
		return []key.Binding{doing(keyBack, "cancel")}
	}
	var keys []key.Binding
	if len(r.faults) > 0 {
		keys = append(keys, doing(keysAlong, "moment"), doing(keyEnter, "see it on the table"))
	}
	if r.crowded && r.charted {
		keys = append(keys, doing(keyNext, "players"))
	} else if r.crowded {
		keys = append(keys, doing(keyNext, "chart"))
	}
	return append(keys, keyBack)
}
