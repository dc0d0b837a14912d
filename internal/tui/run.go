package tui

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os/signal"
	"syscall"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/lipgloss"

	"dominoes/internal/record"
	"dominoes/internal/sitting"
	"dominoes/internal/store"
)

// framesPerSecond is half Bubble Tea's default, which halves what idling costs.
const framesPerSecond = 30

// A Start makes the first screen.
type Start func(*app) screen

// Menu starts at the main menu.
func Menu() Start { return func(a *app) screen { return newMainMenu(a) } }

// Table starts at the table of a sitting, which it closes on leaving.
func Table(s *sitting.Sitting) Start { return func(a *app) screen { return newTable(a, s) } }

// Replay starts at the beginning of a record.
func Replay(rec *record.Record) Start { return func(a *app) screen { return newReplay(a, rec) } }

// Run takes over the terminal until the person leaves, or a signal or ctx ends
// the program.
func Run(ctx context.Context, st *store.Store, in io.Reader, out io.Writer, first Start) error {
	// Bubble Tea handles SIGINT and SIGTERM, but would die of SIGHUP with the
	// terminal still in its hands.
	ctx, stop := signal.NotifyContext(ctx, syscall.SIGHUP)
	defer stop()

	a := newApp(st, lipgloss.NewRenderer(out), first)
	_, err := tea.NewProgram(a,
		tea.WithContext(ctx), tea.WithInput(in), tea.WithOutput(out),
		tea.WithAltScreen(), tea.WithMouseCellMotion(), tea.WithFPS(framesPerSecond),
	).Run()
	a.dropAll()
	if a.farewell != "" {
		fmt.Fprintln(out, a.farewell)
	}
	if ctx.Err() != nil || errors.Is(err, tea.ErrInterrupted) {
		err = nil
	}
	return cmp.Or(a.lost, err)
}
