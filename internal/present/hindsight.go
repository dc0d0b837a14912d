package present

import (
	"fmt"

	"dominoes/internal/coach"
	"dominoes/internal/text/styled"
)

// HindsightTitle heads a [Review.Hindsight].
const HindsightTitle = "With all hands open"

// Hindsight says what the subject's side could have made of each round, had all hands been
// open. It has no lines where that is not known.
//
//	Round 1  Ada ended 23 down, and could have made sure of 12 up.
//	         At move 5 Ada chose to play 5-3 on the 5. It was 35 points better to play 5-5 on the 5.
func (r Review) Hindsight() (lines []styled.Line) {
	ours, _ := r.sideNames()
	for _, h := range r.report.Hindsight {
		if !r.report.Options.Allied(h.Seat, r.subject) {
			continue
		}
		said := fmt.Sprintf("%s ended %s", ours, standing(h.Made))
		switch {
		case h.Sure > h.Made:
			said += fmt.Sprintf(", and could have made sure of ending %s.", standing(h.Sure))
		case h.Sure < h.Made:
			said += fmt.Sprintf(", though the best defence would have left them %s.", standing(h.Sure))
		default:
			said += ", which is all that the deal was sure to give."
		}
		if h.Slip.Cost > 0 {
			said += "\n" + r.Slip(h.Slip)
		}
		lines = append(lines, styled.Line{styled.Strong.Span(fmt.Sprintf("Round %-2d ", h.Round)), styled.Hang, styled.Normal.Span(said)})
	}
	if lines == nil {
		return nil
	}
	return append(lines, styled.Text(styled.Dim, "This is hindsight. The grades go only by what each player could see."))
}

// WorstSlip returns the costliest move of the [Review.Hindsight] and its round, which is 0
// if there was none.
func (r Review) WorstSlip() (round int, worst coach.Slip) {
	for _, h := range r.report.Hindsight {
		if r.report.Options.Allied(h.Seat, r.subject) && h.Slip.Cost > worst.Cost {
			round, worst = h.Round, h.Slip
		}
	}
	return round, worst
}

// Slip says what a move cost with all hands open.
func (r Review) Slip(slip coach.Slip) string {
	_, size, _ := lean(slip.Cost, "", "")
	return fmt.Sprintf("At move %d %s chose to %s. It was %s better to %s.", slip.Moves+1, r.cast.Name(slip.Seat), slip.Move, points(size), slip.Better)
}

// standing words a margin, like "12 up".
func standing(margin float64) string {
	if way, size, some := lean(margin, "up", "down"); some {
		return size + " " + way
	}
	return "level"
}
