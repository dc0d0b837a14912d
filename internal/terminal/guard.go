package terminal

import (
	"fmt"
	"runtime/debug"
	"sync/atomic"

	tea "github.com/charmbracelet/bubbletea"
)

// A Panic is the error of a model that has panicked on a stream's terminal.
type Panic struct{ Value, Stack string }

func (p *Panic) Error() string { return "panic: " + p.Value }

// A guard ends a model that panics, and keeps the panic. Bubble Tea would print it on
// this machine's screen, which is not the model's.
type guard struct {
	model  tea.Model
	stop   func()
	caught atomic.Pointer[Panic]
}

// catch must be deferred.
func (g *guard) catch() {
	if value := recover(); value != nil {
		g.caught.CompareAndSwap(nil, &Panic{fmt.Sprint(value), string(debug.Stack())})
		g.stop()
	}
}

func (g *guard) Init() tea.Cmd {
	defer g.catch()
	return g.command(g.model.Init())
}

func (g *guard) Update(msg tea.Msg) (self tea.Model, cmd tea.Cmd) {
	defer g.catch()
	if self = g; g.caught.Load() == nil {
		g.model, cmd = g.model.Update(msg)
	}
	return self, g.command(cmd)
}

func (g *guard) View() string {
	defer g.catch()
	return g.model.View()
}

func (g *guard) command(cmd tea.Cmd) tea.Cmd {
	if cmd == nil {
		return nil
	}
	return func() tea.Msg {
		defer g.catch()
		msg := cmd()
		batch, _ := msg.(tea.BatchMsg)
		for i := range batch {
			batch[i] = g.command(batch[i])
		}
		return msg
	}
}
