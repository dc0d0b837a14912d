package recordtest

import (
	"fmt"
	"slices"
	"strings"

	"dominoes/rules"
)

// Blank writes the first round of a match as the notes of someone who saw only some
// hands. It returns the lines up to the first move, and then each move.
func Blank(m *rules.Match, known ...rules.Seat) (head string, moves []string) {
	o, log := m.Options(), m.Log()[0]
	list := func(items any) string { return strings.Trim(fmt.Sprint(items), "[]") }
	head = fmt.Sprintf("dominoes 1\ngame %s\nrules %s\nfrom-round %d\nscores %s\n", o.Game().Name(), list(o.Changed()), m.FirstRound(), list(m.StartingScores()))
	hands := ""
	for seat := range o.Seats() {
		hand := "?"
		if slices.Contains(known, seat) {
			hand = list(log.Deal.Hands[seat])
		}
		head, hands = head+fmt.Sprintf("seat human P%d\n", seat.Number()), hands+"hand "+hand+"\n"
	}
	boneyard := log.Deal.Boneyard
	for _, step := range m.Rewind(m.FirstRound(), len(log.Moves)).View(rules.NoSeat).Steps() {
		move := step.Move.String()
		if step.Move == rules.DrawMove() {
			if slices.Contains(known, step.Seat) {
				move += "=" + boneyard[0].String()
			}
			boneyard = boneyard[1:]
		}
		moves = append(moves, move)
	}
	return fmt.Sprintf("%sround\n%slead %d\n", head, hands, log.Deal.Lead.Number()), moves
}

// Lines writes moves one to a line.
func Lines(moves ...string) (text string) {
	for _, move := range moves {
		text += "moves " + move + "\n"
	}
	return text
}
