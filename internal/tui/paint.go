package tui

import (
	"strings"

	"dominoes/internal/text/styled"

	"github.com/charmbracelet/x/ansi"
)

// pageWidth is the widest that a menu or page is set, however wide the window.
const pageWidth = 78

// A box is where the body of a menu or page goes in the window.
type box struct{ left, top, width, height int }

// bodyBox returns the room for a body under a title, in a window.
func bodyBox(width, height int) box {
	inner := max(min(width-2, pageWidth), 1)
	top := 2 + min(max(height-23, 0)/4, 4)
	return box{left: max(width-inner, 0) / 2, top: top, width: inner, height: max(height-top, 1)}
}

// framed draws a title and, under it, a body of styled rows in its [bodyBox].
//
//	Settings ─────────────────────────────
//
//	> Theme   felt
func (a *app) framed(title string, body []string, width, height int) string {
	b := bodyBox(width, height)
	rule := strings.Repeat("─", max(b.width-styled.Width(title)-1, 0))
	rows := make([]string, b.top, b.top+len(body))
	rows[b.top-2] = a.paint(styled.Line{styled.Title.Span(title + " "), styled.Dim.Span(rule)})
	rows = append(rows, body...)
	for i, row := range rows {
		rows[i] = strings.Repeat(" ", b.left) + row
	}
	return a.backdrop(rows, width, height)
}

// backdrop fits styled rows to the window, and paints the theme's background
// wherever they leave the terminal's own.
func (a *app) backdrop(rows []string, width, height int) string {
	base, reset, _ := strings.Cut(a.theme.Style(styled.Normal).Render("x"), "x")
	restore := strings.NewReplacer("\x1b[0m", reset+base, "\x1b[m", reset+base)
	var out strings.Builder
	for y := range height {
		row := ""
		if y < len(rows) {
			row = ansi.Truncate(rows[y], width, "")
		}
		if y > 0 {
			out.WriteByte('\n')
		}
		out.WriteString(base + restore.Replace(row))
		out.WriteString(strings.Repeat(" ", max(width-ansi.StringWidth(row), 0)) + reset)
	}
	return out.String()
}

// paint styles a line.
func (a *app) paint(line styled.Line) string { return a.theme.Paint(line) }

// paintAll styles lines.
func (a *app) paintAll(lines []styled.Line) (rows []string) {
	for _, line := range lines {
		rows = append(rows, a.paint(line))
	}
	return rows
}

// paragraph wraps and styles some words.
func (a *app) paragraph(role styled.Role, words string, width int) []string {
	return a.paintAll(styled.Wrap(styled.Text(role, words), width))
}
