// Package terminal is where the program meets a terminal. It runs a Bubble Tea
// model on one, and gives the model whole keys, one to a message, however the
// bytes were cut up on their way.
//
// It keeps no state outside a call, so one process can serve many terminals.
package terminal

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"io"
	"math"
	"strings"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"golang.org/x/term"
	"golang.org/x/time/rate"
)

const (
	// framesPerSecond is half Bubble Tea's default, which halves what idling costs.
	framesPerSecond = 30

	// resizeCost is how many keys cost as much as laying a screen out afresh.
	resizeCost = 10

	// The size of a terminal that reports none.
	assumedWidth, assumedHeight = 80, 24
)

// A Terminal is a keyboard and a screen. In and Out may be a device of this
// machine, or any stream that has a terminal at its far end.
type Terminal struct {
	In  io.Reader
	Out io.Writer
	Env []string // the terminal's own environment, as NAME=value
	// Sizes gives the size of a terminal at the far end of a stream, at first and at
	// each change. Without it the size is 80 × 24.
	Sizes <-chan image.Point
	// Pace, if not nil, spaces out keys and changes of size, each of which costs a
	// frame, so that no terminal takes the processor from the others.
	Pace *rate.Limiter
	// Budget, if not nil, is shared with the other terminals of a server.
	Budget *Budget
}

// Run gives a model the whole screen and the mouse until it quits, the input
// ends or ctx is done. It leaves the terminal as it found it. Signals that should
// end the model are the caller's to catch. On a stream, a panic is a [Panic].
func (t Terminal) Run(ctx context.Context, model tea.Model) error {
	keyboard := &keyboard{in: t.In}
	if err := keyboard.take(); err != nil {
		return fmt.Errorf("taking the keyboard: %w", err)
	}
	defer keyboard.release()

	screen := inTurn(t.Out)
	filter := func(model tea.Model, msg tea.Msg) tea.Msg {
		if _, ring := msg.(Bell); ring {
			_, _ = io.WriteString(screen, "\a") // It fails only if the terminal has gone.
			return nil
		}
		return keyboard.filter(model, msg)
	}
	ctx, abort := context.WithCancel(ctx)
	defer abort()
	// Bubble Tea would take each read for whole keys, so it gets nothing to read.
	options := []tea.ProgramOption{
		tea.WithInput(strings.NewReader("")), tea.WithOutput(screen), tea.WithEnvironment(t.Env),
		tea.WithContext(ctx), tea.WithoutSignalHandler(), tea.WithFilter(filter),
		tea.WithAltScreen(), tea.WithMouseCellMotion(), tea.WithFPS(framesPerSecond),
	}
	var program *tea.Program
	if t.Budget != nil {
		wake := time.AfterFunc(math.MaxInt64, func() { program.Send(frameDue{}) })
		defer wake.Stop()
		model, options = &painter{model: model, out: screen, budget: t.Budget, wake: wake}, append(options, tea.WithoutRenderer())
		_, _ = io.WriteString(screen, takeOver) // If the terminal has gone, its input ends.
		defer io.WriteString(screen, giveBack)  //nolint:errcheck // Nothing more can be done for it.
	}
	guarded := &guard{model: model, stop: abort}
	_, local := device(t.Out)
	if !local {
		model = guarded
	}
	program = tea.NewProgram(model, options...)
	input, err := openInput(t.In, func() { program.Send(tea.WindowSize()()) })
	if err != nil {
		return fmt.Errorf("opening the keyboard: %w", err)
	}
	listening, stop := context.WithCancel(ctx)
	heard := make(chan error, 1)
	go func() {
		if !local {
			t.sendSizes(listening, program)
		}
		heard <- listen(listening, input, func(msg tea.Msg) {
			t.wait(listening, 1)
			program.Send(msg)
		})
		program.Quit()
	}()
	_, err = program.Run()
	stop()
	switch err, caught := errors.Join(err, <-heard), guarded.caught.Load(); {
	case caught != nil:
		return caught
	case ctx.Err() != nil:
		return nil
	default:
		return err
	}
}

// wait keeps to the pace, before something that costs as much as so many keys.
func (t Terminal) wait(ctx context.Context, keys int) {
	if t.Pace != nil {
		_ = t.Pace.WaitN(ctx, keys) // Once ctx is done there is nothing to wait for.
	}
}

// sendSizes tells a program the size of a stream's terminal now, and at each change.
func (t Terminal) sendSizes(ctx context.Context, program *tea.Program) {
	var size image.Point
	select {
	case size = <-t.Sizes:
	default:
	}
	program.Send(tea.WindowSizeMsg{Width: size.X, Height: size.Y})
	go func() {
		for {
			select {
			case size := <-t.Sizes:
				program.Send(tea.WindowSizeMsg{Width: size.X, Height: size.Y})
				t.wait(ctx, resizeCost)
			case <-ctx.Done():
				return
			}
		}
	}()
}

// device returns the descriptor of a stream that is a terminal of this machine.
func device(stream any) (fd int, ok bool) {
	file, ok := stream.(interface{ Fd() uintptr })
	if !ok {
		return 0, false
	}
	return int(file.Fd()), term.IsTerminal(int(file.Fd()))
}

// A keyboard switches a device between a shell's lines and single keys. It does
// nothing to any other stream.
type keyboard struct {
	in     io.Reader
	cooked *term.State
}

func (k *keyboard) take() (err error) {
	if fd, ok := device(k.in); ok {
		k.cooked, err = term.MakeRaw(fd)
	}
	return err
}

func (k *keyboard) release() {
	if fd, ok := device(k.in); ok && k.cooked != nil {
		_ = term.Restore(fd, k.cooked) // It fails only if the terminal has gone.
	}
}

// filter amends the messages that Bubble Tea acts on itself.
func (k *keyboard) filter(_ tea.Model, msg tea.Msg) tea.Msg {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		return tea.WindowSizeMsg{Width: cmp.Or(msg.Width, assumedWidth), Height: cmp.Or(msg.Height, assumedHeight)}
	case tea.SuspendMsg:
		return k.suspend()
	default:
		return msg
	}
}
