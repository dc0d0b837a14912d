package tui

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/charmbracelet/bubbles/progress"
	"github.com/muesli/termenv"

	"dominoes/internal/present"
	"dominoes/internal/text/styled"
	"dominoes/internal/words"
)

const (
	tallestChart = 14
	longestList  = 8
)

// fineLines turns the ASCII of a chart into lines. The ASCII theme turns it back.
var fineLines = strings.NewReplacer(".", "·", "|", "│", "-", "─", "+", "└")

// draw puts the chart over the players, and the faults under both.
//
//	Review of the match: Draw ───────────────────────────────────
//
//	  104 │            ···A
//	    0 │···*····N···   N
//	round └───1────2──────3
//
//	  Player  Decisions   Loss Mistakes Blunders  Margin   Skill
//	A Ada            21    1.4        2        1   -12.0   -18.3
//
//	Costliest moments (1 of 3)
//	> blunder    -12.5  Round 3, move 7: Ada chose to play 6-4 on the 4
//	Better to play 4-4 on the 4: it forces a pass from Noor, …
func (r *review) draw(width, height int) string {
	b, title := bodyBox(width, height), "Review of the match"
	if r.round > 0 {
		title = fmt.Sprintf("Review of round %d", r.round)
	}
	title += ": " + r.record.Match.Options().Game().String()
	if r.latest.report == nil {
		return r.app.framed(title, r.drawProgress(b.width), width, height)
	}

	notes := r.app.paintAll(styled.WrapAll(r.parts.Notes(), b.width))
	below := len(notes)
	if len(r.faults) > 0 {
		below += 1 + min(len(r.faults), present.CostliestFaults) + present.AdviceRows
	}
	body := append(r.drawStanding(b.width, b.height-below-1), "")
	body = append(body, notes...)
	body = append(body, r.drawFaults(box{b.left, b.top + len(body), b.width, b.height - len(body)})...)
	return r.app.framed(title, body, width, height)
}

func (r *review) drawProgress(width int) []string {
	done, total := r.latest.done, r.latest.total
	bar := progress.New(progress.WithWidth(width), progress.WithColorProfile(termenv.Ascii))
	return []string{
		r.app.paint(styled.Text(styled.Normal, "The coach is grading each decision by what its player knew then.")),
		"",
		r.app.paint(styled.Text(styled.Accent, bar.ViewAs(float64(done)/float64(max(total, 1))))),
		r.app.paint(styled.Text(styled.Dim, fmt.Sprintf("%d of %s", done, words.Count(total, "decision")))),
	}
}

// drawStanding draws the chart and the players, or where both do not fit, one.
func (r *review) drawStanding(width, height int) []string {
	players := r.app.paintAll(r.parts.Players())
	explained := slices.Concat(players, r.app.paintAll(r.parts.Legend()))

	r.crowded = false
	for _, table := range [][]string{explained, players} {
		if chart := r.drawChart(width, height-len(table)-1); chart != nil {
			return slices.Concat(chart, []string{""}, table)
		}
	}
	chart := r.drawChart(width, height)
	switch r.crowded = chart != nil; {
	case r.crowded && r.charted:
		return chart
	case len(explained) <= height:
		return explained
	default:
		return players
	}
}

func (r *review) drawChart(width, height int) (rows []string) {
	for _, line := range r.parts.Chart(width, min(height, tallestChart)) {
		rows = append(rows, r.app.paint(line.Replace(fineLines)))
	}
	return rows
}

// drawFaults lists as many faults as fit, and then the advice for the one under
// the cursor.
func (r *review) drawFaults(b box) []string {
	if len(r.faults) == 0 {
		return nil
	}
	room := min(max(b.height-1-present.AdviceRows, 1), len(r.faults), longestList)
	r.first = max(min(r.first, r.cursor, len(r.faults)-room), r.cursor-room+1)
	r.list = image.Rect(b.left, b.top+1, b.left+b.width, b.top+1+room)

	order := ""
	if r.faults[0].Person != r.faults[len(r.faults)-1].Person {
		order = ", people's first"
	}
	rows := []string{r.app.paint(styled.Line{
		styled.Title.Span(present.FaultsTitle),
		styled.Dim.Span(fmt.Sprintf("%s (%d of %d)", order, r.cursor+1, len(r.faults))),
	})}
	for i := r.first; i < r.first+room; i++ {
		mark, role := "  ", styled.Normal
		if i == r.cursor {
			mark, role = "> ", styled.Selected
		}
		rows = append(rows, r.app.paint(styled.Text(role, styled.Shorten(mark+r.parts.Fault(r.faults[i])+" ", b.width))))
	}
	if len(rows)+present.AdviceRows < b.height {
		rows = append(rows, "")
	}
	return append(rows, r.app.paragraph(styled.Good, r.parts.Advice(r.faults[r.cursor]), b.width)...)
}
