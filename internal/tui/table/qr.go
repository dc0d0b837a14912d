package table

import (
	"strings"

	"github.com/charmbracelet/lipgloss"
	"rsc.io/qr"

	"dominoes/internal/text/styled"
	"dominoes/internal/tui/widget"
)

// qrCode returns an address as a QR code of half blocks, black on white in every
// theme. It is empty if there is no address, too few rows, or only ASCII.
func qrCode(w *widget.Window, address string, rows int) string {
	const margin = 2 // half of what the standard asks for, which phones read and 24 rows hold
	code, err := qr.Encode(address, qr.L)
	if address == "" || err != nil || w.Theme.ASCII() || (code.Size+2*margin+1)/2 > rows {
		return ""
	}
	// The light squares are the ones drawn, so that it is right on a dark terminal
	// with no colours too.
	blocks := map[[2]bool]string{{false, false}: "█", {false, true}: "▀", {true, false}: "▄", {true, true}: " "}
	style := w.Theme.Style(styled.Normal).Foreground(lipgloss.Color("#ffffff")).Background(lipgloss.Color("#000000"))
	var lines []string
	for y := -margin; y < code.Size+margin; y += 2 {
		var line strings.Builder
		for x := -margin; x < code.Size+margin; x++ {
			line.WriteString(blocks[[2]bool{code.Black(x, y), code.Black(x, y+1)}])
		}
		lines = append(lines, style.Render(line.String()))
	}
	return strings.Join(lines, "\n")
}
