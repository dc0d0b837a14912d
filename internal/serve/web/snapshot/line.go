package snapshot

import (
	"dominoes/internal/manual"
	"dominoes/internal/text/styled"
	"dominoes/internal/tui/tabletop"
	"dominoes/rules"
)

// A Line is styled text. The page sets each span as text, never as markup.
type Line []Span

// A Span is some text in a role, or a tile within a line.
type Span struct {
	Text string `json:"text,omitempty"`
	Role string `json:"role,omitempty"`
	Tile []int  `json:"tile,omitempty"` // its two numbers
}

var roles = map[styled.Role]string{
	styled.Dim: "dim", styled.Strong: "strong", styled.Title: "strong", styled.Accent: "accent", styled.Good: "good", styled.Bad: "bad",
}

func lineOf(from styled.Line) Line {
	line, halves := Line{}, []int(nil)
	for _, span := range from {
		switch {
		case span.Role >= styled.TileNumber && span.Role < styled.Roles:
			if halves = append(halves, int(span.Role-styled.TileNumber)); len(halves) == 2 {
				line, halves = append(line, Span{Tile: halves}), nil
			}
		case span.Role != styled.TileEdge && span.Role != styled.TileDivider && span.Text != "":
			line = append(line, Span{Text: span.Text, Role: roles[span.Role]})
		}
	}
	return line
}

// tiled returns a sentence with what is written like [6|2] in it as tiles.
func tiled(sentence styled.Line) (line styled.Line) {
	for _, span := range sentence {
		line = append(line, tabletop.WithTiles(span.Role, span.Text)...)
	}
	return line
}

func linesOf(from []styled.Line) []Line {
	lines := []Line{}
	for _, line := range from {
		lines = append(lines, lineOf(line))
	}
	return lines
}

// Rules are those in force at a table.
type Rules struct {
	Title string `json:"title"`
	Parts []Part `json:"parts"`
}

// A Part is a paragraph of the rules, unless it says otherwise.
type Part struct {
	Heading bool `json:"heading,omitempty"`
	Diagram bool `json:"diagram,omitempty"`
	Text    Line `json:"text"`
}

// RulesOf returns the manual's page for a table.
func RulesOf(o *rules.Options) *Rules {
	page := manual.Rules(o.Game(), o)
	r := &Rules{Title: page.Title()}
	for _, part := range page.Parts() {
		text := part.Text
		if !part.Diagram {
			text = tiled(text)
		}
		r.Parts = append(r.Parts, Part{part.Heading, part.Diagram, lineOf(text)})
	}
	return r
}
