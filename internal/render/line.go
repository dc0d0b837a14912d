package render

import (
	"strconv"
	"strings"

	"dominoes/rules"
)

// A Role says what a piece of text is for. A [Theme] gives each its look.
type Role uint8

// The roles of text.
const (
	Normal   Role = iota
	Dim           // of second importance
	Strong        // a name or a figure
	Title         // a heading
	Accent        // a key, or whatever wants attention
	Good          // points won, a right answer
	Bad           // a refusal or a warning
	Selected      // under the cursor

	hang        // see [Hang]
	tileEdge    // the brackets of a tile within a line
	tileDivider // its bar
	tileNumber  // its numbers: the role of n is tileNumber + n
	roles       = tileNumber + rules.MaxNumber + 1
)

// A Span is text in one role.
type Span struct {
	Text string
	Role Role
}

// A Line is a run of spans. Control characters in it are never drawn.
type Line []Span

// Text returns a line in one role.
func Text(role Role, s string) Line { return Line{{s, role}} }

// Tiles returns tiles as they are written within a line: [6|2] [5|5].
func Tiles(tiles ...rules.Tile) Line {
	var line Line
	for i, tile := range tiles {
		if i > 0 {
			line = append(line, Span{" ", Normal})
		}
		line = append(line, Halves(tile.High(), tile.Low())...)
	}
	return line
}

// Halves returns one tile as [Tiles] does, but either way round.
func Halves(left, right int) Line {
	return Line{
		{"[", tileEdge},
		{strconv.Itoa(left), tileNumber + Role(left)},
		{"|", tileDivider},
		{strconv.Itoa(right), tileNumber + Role(right)},
		{"]", tileEdge},
	}
}

// String returns the line's text without its roles.
func (l Line) String() string {
	var b strings.Builder
	for _, span := range l {
		b.WriteString(span.Text)
	}
	return b.String()
}

// Width returns the number of columns that the line takes.
func (l Line) Width() int {
	width := 0
	for _, span := range l {
		width += Width(span.Text)
	}
	return width
}

// cut shortens the line to at most width columns, ending it with an ellipsis if
// anything is lost.
func (l Line) cut(width int) Line {
	if l.Width() <= width {
		return l
	}
	head, _ := l.split(width - 1)
	if width > 0 {
		head = append(head, Span{ellipsis, Dim})
	}
	return head
}

// split parts the line after the last character that fits in width columns.
func (l Line) split(width int) (head, tail Line) {
	for i, span := range l {
		text := prefix(span.Text, width)
		head = append(head, Span{text, span.Role})
		if len(text) < len(span.Text) {
			return head, append(Line{{span.Text[len(text):], span.Role}}, l[i+1:]...)
		}
		width -= Width(text)
	}
	return head, nil
}
