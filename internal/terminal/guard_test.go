package terminal_test

import (
	"errors"
	"io"
	"strings"
	"testing"

	tea "github.com/charmbracelet/bubbletea"

	"dominoes/internal/terminal"
)

// A faulty model panics in the place that it names.
type faulty string

func (f faulty) fail(place string) {
	if string(f) == place {
		panic(place)
	}
}

func (f faulty) Init() tea.Cmd {
	f.fail("Init")
	return func() tea.Msg { f.fail("a command"); return f }
}

func (f faulty) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	if f.fail("Update"); msg != f {
		return f, nil
	}
	inBatch := func() tea.Msg { f.fail("a batch"); return nil }
	return f, tea.Batch(inBatch, inBatch)
}

func (f faulty) View() string { f.fail("View"); return "" }

func TestAPanicOnAStreamIsReturnedAndTheTerminalRestored(t *testing.T) {
	for _, model := range []faulty{"Init", "Update", "View", "a command", "a batch"} {
		in, keys := io.Pipe()
		var out strings.Builder
		err := terminal.Terminal{In: in, Out: &out}.Run(t.Context(), model)
		_ = keys.Close()
		if caught, ok := errors.AsType[*terminal.Panic](err); !ok || caught.Value != string(model) || !strings.Contains(caught.Stack, "guard_test.go") {
			t.Errorf("a panic in %s gave %v", model, err)
		}
		if !strings.Contains(out.String(), "\x1b[?1049l") {
			t.Errorf("a panic in %s left the terminal with %q", model, out.String())
		}
	}
}
