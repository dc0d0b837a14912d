package widget

import (
	"context"
	"time"

	tea "github.com/charmbracelet/bubbletea"
)

// Work is something slow that a screen has done on another goroutine. It returns
// what to do with the outcome, back on the screen's own.
type Work func(ctx context.Context) (then func() tea.Cmd)

// Done is the message that ends some [Work].
type Done struct {
	ctx  context.Context
	then func() tea.Cmd
}

// Finish acts on the outcome of the work, unless it has gone stale.
func (d Done) Finish() tea.Cmd {
	if d.ctx.Err() != nil {
		return nil
	}
	return d.then()
}

// Go starts some work for the top screen. It goes stale, and its context ends, when
// that screen is covered or closed or calls [Window.Cancel].
func (w *Window) Go(work Work) tea.Cmd {
	if w.work == nil {
		w.work, w.cancel = context.WithCancel(context.Background())
	}
	ctx := w.work
	return func() tea.Msg { return Done{ctx, work(ctx)} }
}

// Cancel makes all work under way stale.
func (w *Window) Cancel() {
	if w.work != nil {
		w.cancel()
		w.work = nil
	}
}

// After is work that only waits for a while.
func (w *Window) After(pause time.Duration, then func() tea.Cmd) tea.Cmd {
	return w.Go(func(ctx context.Context) func() tea.Cmd {
		ctx, stop := context.WithTimeout(ctx, pause)
		defer stop()
		<-ctx.Done()
		return then
	})
}

// Receive is work that waits for a value from a channel, or for its closing.
func Receive[T any](w *Window, from <-chan T, then func(T) tea.Cmd) tea.Cmd {
	return w.Go(func(ctx context.Context) func() tea.Cmd {
		var value T
		select {
		case value = <-from:
		case <-ctx.Done():
		}
		return func() tea.Cmd { return then(value) }
	})
}
