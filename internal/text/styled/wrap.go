package styled

import "strings"

// Hang makes the later rows of its line start in its column, if that leaves
// them half the width.
var Hang = Span{Role: hang}

// Wrap breaks a line into rows of at most width columns: at newlines, at spaces,
// and within a word only if it is longer than a row. An empty line is one row.
func Wrap(line Line, width int) []Line {
	w := wrapper{width: max(width, widestChar)}
	for _, span := range line {
		if span == Hang {
			w.hang()
		}
		for text := span.Text; text != ""; {
			end := strings.IndexAny(text, " \n")
			switch {
			case end < 0:
				end = len(text)
				fallthrough
			case end > 0:
				w.word = append(w.word, Span{text[:end], span.Role})
			case text[0] == '\n':
				w.endWord()
				w.endRow()
				end = 1
			default:
				w.endWord()
				end = len(text) - len(strings.TrimLeft(text, " "))
				w.gap = append(w.gap, Span{text[:end], span.Role})
			}
			text = text[end:]
		}
	}
	w.endWord()
	w.endRow()
	return w.rows
}

// widestChar is the width of an emoji or a Chinese character.
const widestChar = 2

// WrapAll wraps lines one after another.
func WrapAll(lines []Line, width int) []Line {
	var rows []Line
	for _, line := range lines {
		if line.Width() <= width && !line.breaks() {
			rows = append(rows, line)
		} else {
			rows = append(rows, Wrap(line, width)...)
		}
	}
	return rows
}

// breaks reports whether the line holds a newline.
func (l Line) breaks() bool {
	for _, span := range l {
		if strings.Contains(span.Text, "\n") {
			return true
		}
	}
	return false
}

// A wrapper fills rows word by word.
type wrapper struct {
	width     int
	rows      []Line
	row       Line
	used      int
	indent    int  // of the rows to come
	gap, word Line // the next word, and the spaces before it
}

func (w *wrapper) hang() {
	w.endWord()
	if column := w.used + w.gap.Width(); column <= min(w.width/2, w.width-widestChar) {
		w.indent = column
	}
}

func (w *wrapper) endWord() {
	if len(w.word) == 0 {
		return
	}
	if w.used+w.gap.Width()+w.word.Width() > w.width {
		if w.used > w.indent {
			w.endRow()
		}
		w.gap = w.gap[:0]
	}
	for w.used+w.word.Width() > w.width {
		head, tail := w.word.split(w.width - w.used)
		if head.Width() == 0 {
			break // One character is wider than the row.
		}
		w.row, w.word = append(w.row, head...), tail
		w.endRow()
	}
	w.row = append(append(w.row, w.gap...), w.word...)
	w.used += w.gap.Width() + w.word.Width()
	w.gap, w.word = w.gap[:0], w.word[:0]
}

func (w *wrapper) endRow() {
	w.rows = append(w.rows, w.row)
	w.row, w.used, w.gap = nil, w.indent, w.gap[:0]
	if w.indent > 0 {
		w.row = Text(Normal, strings.Repeat(" ", w.indent))
	}
}
