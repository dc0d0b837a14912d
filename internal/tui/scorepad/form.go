package scorepad

import (
	"fmt"
	"strings"
	"unicode"

	tea "github.com/charmbracelet/bubbletea"

	"dominoes/internal/pad"
	"dominoes/internal/pad/interview"
	"dominoes/internal/text"
	"dominoes/internal/text/styled"
	"dominoes/internal/tui/widget"
)

// Letters are text in a form, so these are the arrows alone.
var (
	keyEarlier = widget.NewKey("↑", "previous", "up", "shift+tab").Explained("Goes back to the answer before, and keeps the rest.")
	keyOnward  = widget.NewKey("↓", "next", "down")
)

// longestAnswer has room for any hand.
const longestAnswer = 400

// A form is an interview, and the answer that is being typed.
type form struct {
	*interview.Interview
	typed     string
	endsRound bool
	corrects  bool
}

// startsAnswer reports whether a key can only be the start of a number or a tile.
func startsAnswer(msg tea.KeyMsg) bool {
	return msg.Type == tea.KeyRunes && len(msg.Runes) == 1 && strings.ContainsRune("0123456789[(", msg.Runes[0])
}

func (f *form) keys() []widget.Key {
	return []widget.Key{widget.KeyEnter.Doing("ok"), keyEarlier.If(f.Begun()), widget.KeyBack.Doing("back to the sheet")}
}

func (f *form) edit(msg tea.KeyMsg) {
	switch typed := []rune(f.typed); {
	case widget.Is(msg, keyEarlier), msg.Type == tea.KeyBackspace && f.typed == "":
		f.typed = ""
		f.Back()
	case msg.Type == tea.KeyBackspace:
		f.typed = string(typed[:len(typed)-1])
	case msg.Type == tea.KeyCtrlU:
		f.typed = ""
	case len(typed) >= longestAnswer:
	case msg.Type == tea.KeySpace:
		f.typed += " "
	case msg.Type == tea.KeyRunes:
		f.typed += text.Clean(string(msg.Runes))
	}
}

// answer gives the interview an answer. Tiles that are refused stay to be edited.
func (f *form) answer(typed string) (*pad.Pad, bool) {
	asked := f.Question().Text
	changed, done := f.Answer(typed)
	several := strings.ContainsFunc(strings.TrimSpace(typed), unicode.IsSpace)
	if f.Problem() == "" || f.Question().Text != asked || !several {
		f.typed = ""
	}
	return changed, done
}

// lines gives the answers so far, the question, and what helps to answer it.
//
//	The end of round 3: Ada 12, Grace 6-2 5-5
//	What does Noor have left? 1_
//	A total like 23, tiles like 6-2 5-5, or 0 for going out.
func (f *form) lines() []styled.Line {
	q, title := f.Question(), styled.Text(styled.Title, f.Title)
	if said := f.SoFar(); said != nil {
		title = append(title, styled.Normal.Span(": "+strings.Join(said, ", ")))
	}
	question := styled.Line{styled.Accent.Span(q.Text + " "), styled.Strong.Span(f.typed + "_")}
	if q.Default != "" && f.typed == "" {
		question = append(question, styled.Dim.Span("  Enter for "+q.Usual()))
	}
	lines := []styled.Line{title, question}
	if q.Choices != nil {
		lines = append(lines, choiceLine(q.Choices))
	}
	if f.Problem() != "" {
		return append(lines, styled.Text(styled.Bad, text.Clean(f.Problem())))
	}
	return append(lines, styled.Text(styled.Dim, q.Hint))
}

// choiceLine lists choices so that a row never breaks within one.
func choiceLine(choices []interview.Choice) (line styled.Line) {
	for _, c := range choices {
		label := strings.ReplaceAll(fmt.Sprint(" ", c.Label), " ", "\u00a0")
		line = append(line, styled.Accent.Span(fmt.Sprint(c.Number)), styled.Normal.Span(label+"   "))
	}
	return line
}
