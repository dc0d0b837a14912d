//go:build !unix

package terminal

import tea "github.com/charmbracelet/bubbletea"

// suspend does nothing where there is no job control.
func (*keyboard) suspend() tea.Msg { return nil }
