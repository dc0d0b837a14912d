package manual

import (
	"math"
	"strings"

	"dominoes/internal/text/styled"
)

// A Part is a heading, a paragraph or the like, for a reader that does its own wrapping.
type Part struct {
	Heading bool
	Diagram bool // its spaces and line ends count
	Text    styled.Line
}

// Parts returns what is under the title. Each row of a table is a paragraph.
func (p Page) Parts() (parts []Part) {
	for _, b := range p.blocks {
		switch b.kind {
		case heading, diagram:
			parts = append(parts, Part{b.kind == heading, b.kind == diagram, styled.Text(styled.Normal, b.text)})
		case entry:
			parts = append(parts, Part{Text: append(styled.Text(styled.Strong, b.label+": "), spans(b.text, styled.Normal)...)})
		case table:
			for _, row := range strings.Split(b.text, "\n")[2:] { // after its header and the rule under that
				name, rest, _ := strings.Cut(strings.Trim(row, "| "), " | ")
				text := append(spans(name+": ", styled.Strong), spans(strings.ReplaceAll(rest, " | ", " · "), styled.Normal)...)
				parts = append(parts, Part{Text: text})
			}
		default:
			for _, line := range b.lines(math.MaxInt16) {
				parts = append(parts, Part{Text: line})
			}
		}
	}
	return parts
}
