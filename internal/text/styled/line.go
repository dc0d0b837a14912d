// Package styled is text in roles, such as a heading or a warning, with its width
// on a terminal and the one word wrap. A theme gives the roles their colours; plain
// output leaves them out.
package styled

import (
	"strconv"
	"strings"

	"dominoes/rules"
)

// A Role says what a piece of text is for. A theme gives each its look.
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
	TileEdge    // the brackets of a tile within a line
	TileDivider // its bar
	TileNumber  // its numbers: the role of n is TileNumber + n
	Roles       = TileNumber + rules.MaxNumber + 1
)

// A Span is text in one role.
type Span struct {
	Text string
	Role Role
}

// Span returns text in the role.
func (r Role) Span(text string) Span { return Span{text, r} }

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
		{"[", TileEdge},
		{strconv.Itoa(left), TileNumber + Role(left)},
		{"|", TileDivider},
		{strconv.Itoa(right), TileNumber + Role(right)},
		{"]", TileEdge},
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

// Plain returns lines as text without roles, and without the spaces at their ends.
func Plain(lines []Line) []string {
	rows := make([]string, len(lines))
	for i, line := range lines {
		rows[i] = strings.TrimRight(line.String(), " ")
	}
	return rows
}

// Replace returns the line with characters replaced in each of its spans.
func (l Line) Replace(r *strings.Replacer) Line {
	replaced := make(Line, len(l))
	for i, span := range l {
		replaced[i] = Span{r.Replace(span.Text), span.Role}
	}
	return replaced
}

// Width returns the number of columns that the line takes.
func (l Line) Width() int {
	width := 0
	for _, span := range l {
		width += Width(span.Text)
	}
	return width
}

// Cut shortens the line to at most width columns, ending it with an ellipsis if
// anything is lost.
func (l Line) Cut(width int) Line {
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
