package tui

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"

	"dominoes/internal/record"
	"dominoes/internal/sitting"
	"dominoes/internal/store"
	"dominoes/internal/terminal"
)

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
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()

	term := terminal.Terminal{In: in, Out: out, Env: os.Environ()}
	a := newApp(st, term.Renderer(), first)
	err := term.Run(ctx, a)
	a.dropAll()
	if a.farewell != "" {
		fmt.Fprintln(out, a.farewell)
	}
	return cmp.Or(a.lost, err)
}
