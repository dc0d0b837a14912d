package review

import (
	"fmt"
	"image"
	"slices"

	"github.com/charmbracelet/bubbles/progress"
	"github.com/muesli/termenv"

	"dominoes/internal/present"
	"dominoes/internal/text/plot"
	"dominoes/internal/text/styled"
	"dominoes/internal/tui/widget"
	"dominoes/internal/words"
)

const (
	tallestChart = 14
	longestList  = 8
)

// Draw puts the chart over the players, and the faults under both.
//
//	Review of the match: Draw ───────────────────────────────────
//
//	Score by round
//	  104 │        ╭──────A
//	    0 │────────╯──────N
//	round └───1────2──────3
//
//	  Player  Decisions   Loss Mistakes Blunders  Margin   Skill
//	A Ada            21    1.4        2        1   -12.0   -18.3
//
//	Ada came out 12 points behind Noor. Skill: Noor chose better, …
//	Costliest moments (1 of 3)
//	> blunder    -12.5  Round 3, move 7: Ada chose to play 6-4 on the 4
//	Your 6-4 on the 4 kills your own 4-4. Better to play 4-4 on the 4 …
func (r *review) Draw(width, height int) string {
	b, title := widget.Body(width, height), "Review of the match"
	if r.round > 0 {
		title = fmt.Sprintf("Review of round %d", r.round)
	} else if first := r.record.Match.FirstRound(); r.record.Notes != nil && r.record.Notes.Table().Round() == first {
		title = fmt.Sprintf("Review of round %d", first)
	}
	title += ": " + words.Title(r.record.Match.Options())
	if !r.ready {
		return r.window.Framed(title, r.drawProgress(b.Dx()), width, height)
	}

	notes := r.window.Paint(styled.WrapAll(append(r.parts.Account(), r.parts.Notes()...), b.Dx())...)
	below := len(notes)
	if len(r.faults) > 0 {
		notes = append(notes, "")
		below += 2 + min(len(r.faults), present.CostliestFaults) + r.adviceRows(b.Dx())
	}
	body := append(r.drawStanding(b.Dx(), b.Dy()-below-1), notes...)
	b.Min.Y += len(body)
	body = append(body, r.drawFaults(b)...)
	return r.window.Framed(title, body, width, height)
}

func (r *review) drawProgress(width int) []string {
	done, total := r.graded.done, r.graded.total
	bar := progress.New(progress.WithWidth(width), progress.WithColorProfile(termenv.Ascii))
	return r.window.Paint(
		styled.Text(styled.Normal, "The coach is grading each decision by what its player knew then."),
		nil,
		styled.Text(styled.Accent, bar.ViewAs(float64(done)/float64(max(total, 1)))),
		styled.Text(styled.Dim, fmt.Sprintf("%d of %s", done, words.Count(total, "decision"))),
	)
}

// drawStanding draws the chart and the players, or where both do not fit, one. A row more
// parts them from what follows, and has the legend if that finds no other room.
func (r *review) drawStanding(width, height int) []string {
	explained := r.window.Paint(append(r.parts.Players(width), r.parts.Legend(width)...)...)
	spaced := slices.Concat(explained, []string{""})

	r.crowded = false
	for _, table := range [][]string{spaced, explained} {
		if chart := r.drawChart(width, height-len(table)); chart != nil {
			return slices.Concat(chart, []string{""}, table)
		}
	}
	chart := r.drawChart(width, height)
	switch r.crowded = chart != nil; {
	case r.crowded && r.charted:
		return append(chart, "")
	case len(explained) <= height:
		return spaced
	default:
		return explained
	}
}

func (r *review) drawChart(width, height int) []string {
	if chart := r.parts.Chart(plot.Solid, width, min(height, tallestChart)); chart != nil {
		return r.window.Paint(chart...)
	}
	return nil
}

// adviceRows returns the room for advice, which is the same for every fault.
func (r *review) adviceRows(width int) (rows int) {
	for _, d := range r.faults {
		rows = max(rows, len(styled.Wrap(styled.Text(styled.Good, r.parts.Counsel(d)), width)))
	}
	return rows
}

// drawFaults lists as many faults as fit, and then the advice for the one under
// the cursor.
func (r *review) drawFaults(area image.Rectangle) []string {
	if len(r.faults) == 0 {
		return nil
	}
	w, cursor, order := r.window, r.list.Index(), ""
	if r.faults[0].Person != r.faults[len(r.faults)-1].Person {
		order = ", people's first"
	}
	rows := w.Paint(styled.Line{styled.Title.Span(present.FaultsTitle), styled.Dim.Span(fmt.Sprintf("%s (%d of %d)", order, cursor+1, len(r.faults)))})

	adviceRows := r.adviceRows(area.Dx())
	room := min(max(area.Dy()-1-adviceRows, 1), len(r.faults), longestList)
	list := image.Rect(area.Min.X, area.Min.Y+1, area.Max.X, area.Min.Y+1+room)
	rows = append(rows, r.list.Draw(list, func(i int, selected bool) string {
		mark, role := "  ", styled.Normal
		if selected {
			mark, role = "> ", styled.Selected
		}
		return w.Theme.Paint(styled.Text(role, styled.Shorten(mark+r.parts.Fault(r.faults[i])+" ", area.Dx())))
	})...)
	if len(rows)+adviceRows < area.Dy() {
		rows = append(rows, "")
	}
	return append(rows, w.Paragraph(styled.Good, r.parts.Counsel(r.faults[cursor]), area.Dx())...)
}
