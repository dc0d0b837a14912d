// Package phrase holds the coach's words until the players' names are known. The coach
// works from a view, which has seats and no names.
package phrase

import (
	"fmt"
	"slices"
	"strings"

	"dominoes/internal/text/styled"
	"dominoes/internal/words"
	"dominoes/rules"
)

// A Text is words in which seats stand for names.
type Text string

// F formats a text.
func F(format string, args ...any) Text { return Text(fmt.Sprintf(format, args...)) }

// Name stands for a seat's name.
func Name(seat rules.Seat) Text { return F("{%d}", seat.Number()) }

// Order tells a seat to make a move, like "play 4-2 on the 2".
func Order(to rules.Seat, m rules.Move) Text {
	cast := words.Cast{You: to}
	for seat := range rules.Seat(rules.MaxSeats) {
		cast.Names = append(cast.Names, string(Name(seat)))
	}
	return Text(cast.Move(m))
}

// Move names a seat's move, like "4-2 on the 2".
func Move(by rules.Seat, m rules.Move) Text {
	switch m.Kind() {
	case rules.KindDone:
		return "stopping"
	case rules.KindLead, rules.KindFlip, rules.KindDraw, rules.KindPass:
		return Text(m.String())
	default:
		return Text(strings.TrimPrefix(string(Order(by, m)), "play "))
	}
}

// Sentence makes a sentence of a clause.
func Sentence(clause Text) Text { return Text(words.Sentence(string(clause))) }

// Join puts a space between those of some texts that are not empty.
func Join(texts ...Text) (joined Text) {
	for _, text := range texts {
		if joined != "" && text != "" {
			joined += " "
		}
		joined += text
	}
	return joined
}

// In returns the text with a cast's names.
func (t Text) In(cast words.Cast) string {
	var pairs []string
	for seat := range rules.Seat(rules.MaxSeats) {
		pairs = append(pairs, string(Name(seat)), cast.Name(seat))
	}
	return strings.NewReplacer(pairs...).Replace(string(t))
}

// Fit returns the first of some wordings that takes at most so many rows of a window of
// 80 columns, after a label such as "Tip: " and whoever is playing. Failing that, it
// returns the last.
func Fit(rows int, wordings ...Text) Text {
	const width, label = 78, "Tip: "
	widest := words.SpeakingTo(rules.NoSeat, words.Cast{Names: slices.Repeat([]string{strings.Repeat("w", width)}, rules.MaxSeats)})
	for _, text := range wordings {
		if len(styled.Wrap(styled.Text(styled.Normal, label+text.In(widest)), width)) <= rows {
			return text
		}
	}
	return wordings[len(wordings)-1]
}
