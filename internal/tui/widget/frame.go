package widget

import (
	"image"
	"strings"

	"dominoes/internal/text/styled"

	"github.com/charmbracelet/lipgloss"
)

// PageWidth is the widest that a menu or page is set, however wide the window.
const PageWidth = 78

// Body returns where the body of a menu or page goes in a window, under its title.
func Body(width, height int) image.Rectangle {
	inner := max(min(width-2, PageWidth), 1)
	corner := image.Pt(max(width-inner, 0)/2, 2+min(max(height-23, 0)/4, 4))
	return image.Rectangle{Min: corner, Max: corner.Add(image.Pt(inner, max(height-corner.Y, 1)))}
}

// Framed draws a title and, under it, painted rows in the window's [Body].
//
//	Settings ─────────────────────────────
//
//	> Theme   felt
func (w *Window) Framed(title string, body []string, width, height int) string {
	area := Body(width, height)
	rule := strings.Repeat("─", max(area.Dx()-styled.Width(title)-1, 0))
	heading := w.Theme.Paint(styled.Line{styled.Title.Span(title + " "), styled.Dim.Span(rule)})
	page := lipgloss.JoinVertical(lipgloss.Left, append([]string{heading, ""}, body...)...)
	return w.Backdrop(w.layout().Padding(area.Min.Y-2, 0, 0, area.Min.X).Render(page), width, height)
}

// Backdrop fits painted rows to the window, and paints the theme's background
// wherever they leave the terminal's own.
func (w *Window) Backdrop(rows string, width, height int) string {
	rows = w.layout().MaxWidth(width).MaxHeight(height).Render(rows)
	rows = w.layout().Width(width).Height(height).Render(rows)
	base, reset, _ := strings.Cut(w.Theme.Style(styled.Normal).Render("x"), "x")
	return base + strings.NewReplacer("\x1b[0m", reset+base, "\x1b[m", reset+base, "\n", reset+"\n"+base).Replace(rows) + reset
}

// layout returns a style that only places text.
func (w *Window) layout() lipgloss.Style {
	return w.Theme.Style(styled.Normal).UnsetForeground().UnsetBackground().UnsetBold()
}

// Paint styles lines.
func (w *Window) Paint(lines ...styled.Line) (rows []string) {
	for _, line := range lines {
		rows = append(rows, w.Theme.Paint(line))
	}
	return rows
}

// Paragraph wraps and styles some words.
func (w *Window) Paragraph(role styled.Role, words string, width int) []string {
	return w.Paint(styled.Wrap(styled.Text(role, words), width)...)
}
