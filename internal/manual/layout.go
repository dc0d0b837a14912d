package manual

import (
	"strings"
	"unicode/utf8"
)

// A Style says what a piece of a page is, so that a screen can paint it.
type Style uint8

// The styles.
const (
	Body Style = iota
	Heading
	Strong
	Code
	Rule // under a heading
)

// A Span is text in one style.
type Span struct {
	Text  string
	Style Style
}

// A Line is one row of a page.
type Line []Span

// String returns the line as plain text.
func (l Line) String() string {
	var b strings.Builder
	for _, span := range l {
		b.WriteString(span.Text)
	}
	return strings.TrimRight(b.String(), " ")
}

// width counts characters: the pages use none that is two columns wide.
func (l Line) width() int { return utf8.RuneCountInString(l.String()) }

// maxWidth keeps lines short enough to read on a wide terminal.
const maxWidth = 80

// toASCII replaces every other character that the pages use.
var toASCII = strings.NewReplacer(
	"─", "-", "│", "|", "╭", "+", "╮", "+", "╰", "+", "╯", "+", "┬", "+", "┴", "+", "├", "+", "┤", "+", "┼", "+",
	"╱", "/", "╲", `\`, "●", "o", "•", "-",
)

// Lines lays out what is under the title for a width, in ASCII alone if asked.
// Diagrams are never wrapped, and need up to 72 columns.
func (p Page) Lines(width int, ascii bool) []Line {
	var lines []Line
	for i, b := range p.blocks {
		if i > 0 && (b.kind != item || p.blocks[i-1].kind != item) {
			lines = append(lines, nil)
		}
		lines = append(lines, b.lines(min(width, maxWidth))...)
	}
	if ascii {
		for _, line := range lines {
			for i := range line {
				line[i].Text = toASCII.Replace(line[i].Text)
			}
		}
	}
	return lines
}

// String returns the page as ASCII text, 80 columns wide.
func (p Page) String() string {
	var b strings.Builder
	b.WriteString(strings.ToUpper(p.title) + "\n\n")
	for _, line := range p.Lines(maxWidth, true) {
		b.WriteString(line.String() + "\n")
	}
	return b.String()
}

func (b block) lines(width int) []Line {
	switch b.kind {
	case heading:
		return []Line{{{b.text, Heading}}, {{strings.Repeat("─", len(b.text)), Rule}}}
	case item:
		return hang(Line{{"• ", Body}}, 2, spans(b.text, Body), width)
	case diagram:
		var lines []Line
		for row := range strings.SplitSeq(b.text, "\n") {
			lines = append(lines, Line{{"  " + row, Body}})
		}
		return lines
	case table:
		return tableLines(b.text, width)
	default:
		return hang(nil, 0, spans(b.text, Body), width)
	}
}

// hang wraps text to the right of a lead that is indent columns wide.
func hang(lead Line, indent int, text Line, width int) []Line {
	lines, used := []Line{lead}, indent
	for _, word := range cutWords(text) {
		last := &lines[len(lines)-1]
		switch {
		case used == indent:
		case used+1+word.width() > width:
			lines, used = append(lines, Line{{strings.Repeat(" ", indent), Body}}), indent
			last = &lines[len(lines)-1]
		default:
			*last, used = append(*last, Span{" ", Body}), used+1
		}
		*last, used = append(*last, word...), used+word.width()
	}
	return lines
}

// cutWords cuts text at its spaces. A word may change style, as before a comma.
func cutWords(text Line) []Line {
	var words []Line
	joined := false
	for _, span := range text {
		for i, piece := range strings.Split(span.Text, " ") {
			joined = joined && i == 0
			if piece == "" {
				continue
			}
			if !joined {
				words, joined = append(words, nil), true
			}
			words[len(words)-1] = append(words[len(words)-1], Span{piece, span.Style})
		}
	}
	return words
}

// tableLines lines up a table's columns, and wraps the last.
func tableLines(text string, width int) []Line {
	var rows [][]Line
	widths := map[int]int{}
	for i, row := range strings.Split(text, "\n") {
		style := Body
		switch i {
		case 0:
			style = Strong
		case 1: // the rule under the header
			continue
		}
		var cells []Line
		for column, cell := range strings.Split(strings.Trim(row, "|"), "|") {
			cells = append(cells, spans(strings.TrimSpace(cell), style))
			widths[column] = max(widths[column], cells[column].width())
		}
		rows = append(rows, cells)
	}

	const gap = 2
	var lines []Line
	for _, cells := range rows {
		var lead Line
		indent, last := 0, len(cells)-1
		for column, cell := range cells[:last] {
			lead = append(append(lead, cell...), Span{strings.Repeat(" ", widths[column]-cell.width()+gap), Body})
			indent += widths[column] + gap
		}
		lines = append(lines, hang(lead, indent, cells[last], width)...)
	}
	return lines
}
