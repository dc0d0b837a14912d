package terminal

import (
	"io"
	"strings"
	"testing"

	tea "github.com/charmbracelet/bubbletea"
)

// A ringer rings, draws a number of frames that all differ, and quits.
type ringer struct{ frames int }

func (*ringer) Init() tea.Cmd {
	return tea.Sequence(func() tea.Msg { return Bell{} }, tea.ClearScreen, tea.ClearScreen, tea.Quit)
}
func (r *ringer) View() string { return strings.Repeat("x", r.frames) }

func (r *ringer) Update(tea.Msg) (tea.Model, tea.Cmd) {
	r.frames++
	return r, nil
}

func TestTheBellReachesAStreamOnce(t *testing.T) {
	idle, w := io.Pipe()
	t.Cleanup(func() { _ = w.Close() })
	var out strings.Builder
	if err := (Terminal{In: idle, Out: &out}).Run(t.Context(), &ringer{}); err != nil || strings.Count(out.String(), "\a") != 1 {
		t.Errorf("wrote %q, and got %v", &out, err)
	}
}
