package manual

import (
	"regexp"
	"strings"

	"dominoes/internal/text/styled"
)

// A kind is one of the few forms of Markdown that the pages of rules use.
type kind uint8

const (
	paragraph kind = iota
	heading
	item
	diagram
	table
	entry // of a card: a label, and words beside it
)

// A block is a run of lines of one kind. The text of a diagram or a table keeps
// its line breaks.
type block struct {
	kind  kind
	text  string
	label string // of an entry
}

// parse cuts Markdown into blocks, and applies its variants if any facts are known.
func parse(source string, known facts) []block {
	var blocks []block
	for source != "" {
		var b block
		b, source = cutBlock(source)
		var variants []variant
		variants, source = cutVariants(source, b.kind)
		if known != nil {
			b.text = vary(b.text, variants, known)
		}
		if b.text != "" {
			blocks = append(blocks, b)
		}
	}
	return blocks
}

func cutBlock(source string) (b block, rest string) {
	line, rest, _ := strings.Cut(strings.TrimLeft(source, " \n"), "\n")
	switch {
	case strings.HasPrefix(line, "## "):
		return block{kind: heading, text: line[3:]}, rest
	case line == "```":
		text, rest, _ := strings.Cut(rest, "\n```")
		return block{kind: diagram, text: text}, rest
	case strings.HasPrefix(line, "|"):
		text, rest, _ := strings.Cut(line+"\n"+rest, "\n\n")
		return block{kind: table, text: strings.TrimSpace(text)}, rest
	case strings.HasPrefix(line, "- "):
		b = block{kind: item, text: line[2:]}
	default:
		b = block{kind: paragraph, text: line}
	}
	for {
		line, after, _ := strings.Cut(rest, "\n")
		line = strings.TrimSpace(line)
		if line == "" || strings.HasPrefix(line, "- ") || strings.HasPrefix(line, variantOpen) {
			return b, rest
		}
		b.text, rest = b.text+" "+line, after
	}
}

// spans reads the **strong** and `code` marks in text, and keeps only the words
// of its [links](file).
func spans(text string, base styled.Role) styled.Line {
	var line styled.Line
	for text != "" {
		at := inlineMark.FindStringSubmatchIndex(text)
		if at == nil {
			return append(line, base.Span(text))
		}
		line = append(line, base.Span(text[:at[0]]))
		for i, role := range []styled.Role{styled.Strong, styled.Accent, base} {
			if from, to := at[2*i+2], at[2*i+3]; from >= 0 {
				line = append(line, role.Span(text[from:to]))
			}
		}
		text = text[at[1]:]
	}
	return line
}

var inlineMark = regexp.MustCompile("\\*\\*(.+?)\\*\\*|`(.+?)`|\\[([^\\]]+)\\]\\([^)]+\\)")
