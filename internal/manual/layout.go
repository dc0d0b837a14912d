package manual

import (
	"fmt"
	"slices"
	"strings"

	"dominoes/internal/text/styled"
)

// maxWidth keeps lines short enough to read on a wide terminal.
const maxWidth = 80

// labelWidth is the margin of a card, in which its labels stand.
const labelWidth = 7

// toASCII replaces every other character that the pages use.
var toASCII = strings.NewReplacer(
	"─", "-", "│", "|", "╭", "+", "╮", "+", "╰", "+", "╯", "+", "┬", "+", "┴", "+", "├", "+", "┤", "+", "┼", "+",
	"╱", "/", "╲", `\`, "●", "o", "•", "-", "ú", "u",
)

// Lines lays out what is under the title for a width, in ASCII alone if asked.
// Diagrams are never wrapped, and need up to 72 columns.
func (p Page) Lines(width int, ascii bool) []styled.Line {
	var lines []styled.Line
	for i, b := range p.blocks {
		if i > 0 && b.kind != entry && (b.kind != item || p.blocks[i-1].kind != item) {
			lines = append(lines, nil)
		}
		lines = append(lines, b.lines(min(width, maxWidth))...)
	}
	if ascii {
		for i, line := range lines {
			lines[i] = line.Replace(toASCII)
		}
	}
	return lines
}

// String returns the page as ASCII text, 80 columns wide.
func (p Page) String() string {
	gap := "\n\n"
	if p.blocks[0].kind == entry && p.isTall() { // A card needs the row.
		gap = "\n"
	}
	return strings.ToUpper(p.title) + gap + strings.Join(styled.Plain(p.Lines(maxWidth, true)), "\n") + "\n"
}

func (b block) lines(width int) []styled.Line {
	switch b.kind {
	case heading:
		return []styled.Line{styled.Text(styled.Title, b.text), styled.Text(styled.Dim, strings.Repeat("─", styled.Width(b.text)))}
	case item:
		return beside(styled.Text(styled.Normal, "• "), spans(b.text, styled.Normal), width)
	case entry:
		return beside(styled.Text(styled.Title, fmt.Sprintf("%-*s", labelWidth, strings.ToUpper(b.label))), spans(b.text, styled.Normal), width)
	case diagram:
		var lines []styled.Line
		for row := range strings.SplitSeq(b.text, "\n") {
			lines = append(lines, styled.Text(styled.Normal, "  "+row))
		}
		return lines
	case table:
		return tableLines(b.text, width)
	default:
		return styled.Wrap(spans(b.text, styled.Normal), width)
	}
}

// beside wraps text to the right of a lead, however wide that is.
func beside(lead, text styled.Line, width int) []styled.Line {
	lines, indent := styled.Wrap(text, width-lead.Width()), spaces(lead.Width())
	for i, line := range lines {
		lines[i], lead = slices.Concat(lead, line), indent
	}
	return lines
}

func spaces(count int) styled.Line { return styled.Text(styled.Normal, strings.Repeat(" ", count)) }

// tableLines lines up a table's columns, and wraps the last.
func tableLines(text string, width int) []styled.Line {
	var rows [][]styled.Line
	widths := map[int]int{}
	for i, row := range strings.Split(text, "\n") {
		role := styled.Normal
		switch i {
		case 0:
			role = styled.Strong
		case 1: // the rule under the header
			continue
		}
		var cells []styled.Line
		for column, cell := range strings.Split(strings.Trim(row, "|"), "|") {
			cells = append(cells, spans(strings.TrimSpace(cell), role))
			widths[column] = max(widths[column], cells[column].Width())
		}
		rows = append(rows, cells)
	}

	const gap = 2
	var lines []styled.Line
	for _, cells := range rows {
		var lead styled.Line
		last := len(cells) - 1
		for column, cell := range cells[:last] {
			lead = slices.Concat(lead, cell, spaces(widths[column]-cell.Width()+gap))
		}
		lines = append(lines, beside(lead, cells[last], width)...)
	}
	return lines
}
