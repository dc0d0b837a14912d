package coach

import (
	"fmt"

	"github.com/charmbracelet/x/ansi"
)

// Legend explains the columns of [Report.Table], in rows of 78 columns at most.
var Legend = [...]string{
	"Loss: points given away per decision. Margin: the lead won in finished rounds.",
	"Skill is the part of that lead that came from choices, and luck is the rest.",
}

// Table says how the players did, in a heading and then a row for each seat. A
// row starts with the seat's mark in the [Report.Chart].
//
//	  Player  Decisions   Loss Mistakes Blunders  Margin   Skill    Luck
//	A Ada            21    1.4        2        1   -12.0   -18.3    +6.3
func (r Report) Table() []string {
	const columns = "%c %s %10v %6s %8v %8v %7s %7s %7s"
	width := len("Player")
	for _, name := range r.cast.Names {
		width = max(width, ansi.StringWidth(name))
	}
	rows := []string{fmt.Sprintf(columns, ' ', pad("Player", width), "Decisions", "Loss", "Mistakes", "Blunders", "Margin", "Skill", "Luck")}
	marks := r.marks()
	for seat, p := range r.Players {
		rows = append(rows, fmt.Sprintf(columns, marks[seat], pad(r.cast.Names[seat], width), p.Decisions,
			decimal(p.LossPerDecision()), p.Grades[Mistake], p.Grades[Blunder], signed(p.Margin), signed(p.Skill), signed(p.Luck)))
	}
	return rows
}

// Describe says in a line what a decision cost, when it was made, and by whom.
//
//	mistake     -5.2  Round 3, move 7: Ada chose to play 6-4 on the 4
func (r Report) Describe(d Decision) string {
	return fmt.Sprintf("%-10s %5s  Round %d, move %d: %s chose to %s",
		d.Grade, decimal(-d.Loss), d.Round, d.Moves+1, r.cast.Name(d.Seat), r.cast.Move(d.Move))
}

// Notes returns a sentence for each thing that a reader might look for in vain.
func (r Report) Notes() []string {
	var notes []string
	switch {
	case len(r.Decisions) == 0 && r.Withheld == 0:
		notes = append(notes, "Nobody had a choice to make.")
	case len(r.Decisions) > 0 && len(r.Faults()) == 0:
		notes = append(notes, "Well played: no decision was clearly worse than the best.")
	}
	if r.Withheld > 0 {
		notes = append(notes, fmt.Sprintf("Round %d is not over, so moves that would show hidden tiles are left out.", r.Withheld))
	}
	return notes
}

// marks returns a character for each seat: its initial, or if those are not all
// different plain letters, its place at the table.
func (r Report) marks() []rune {
	var initials []rune
	taken := map[rune]bool{}
	for _, name := range r.cast.Names {
		initial := rune((name + " ")[0])
		if initial < 'A' || initial > 'Z' || taken[initial] {
			return []rune("123456789ABC")
		}
		initials, taken[initial] = append(initials, initial), true
	}
	return initials
}
