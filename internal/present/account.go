package present

import (
	"fmt"
	"strings"

	"dominoes/internal/text/plot"
	"dominoes/internal/text/styled"
	"dominoes/internal/words"
)

// Account says how much of the result was skill, and how much luck. It has no lines
// unless everyone was graded.
//
//	Ada came out 12 points behind Noor. Skill: Noor chose better, by 18.3 points.
//	Luck: the tiles favoured Ada, by 6.3.
func (r Review) Account() []styled.Line {
	switch {
	case r.report.Only != nil:
		return nil
	case len(r.report.Totals) < 2:
		return []styled.Line{styled.Text(styled.Dim, "Skill cannot be told from luck until a round is over.")}
	}
	p := r.report.Players[r.subject]
	ours, theirs := r.sideNames()
	mean := theirs
	if len(plot.Sides(r.report.Options)) > 2 {
		mean += "' average"
	}
	result := fmt.Sprintf("%s came out level with %s. ", ours, mean)
	if way, size, some := lean(p.Margin, "ahead of", "behind"); some {
		result = fmt.Sprintf("%s came out %s %s %s. ", ours, points(size), way, mean)
	}
	skill, luck := "the choices were equally good. ", "the tiles favoured nobody."
	if who, size, some := lean(p.Skill, ours, theirs); some {
		skill = fmt.Sprintf("%s chose better, by %s. ", who, points(size))
	}
	if who, size, some := lean(p.Luck, ours, theirs); some {
		luck = fmt.Sprintf("the tiles favoured %s, by %s.", who, size)
	}
	return []styled.Line{{
		styled.Normal.Span(result), styled.Title.Span("Skill: "), styled.Normal.Span(skill), styled.Title.Span("Luck: "), styled.Normal.Span(luck),
	}}
}

// lean returns which way some points go and their size, unless they are as good as none.
func lean(points float64, gain, loss string) (way, size string, some bool) {
	if way = gain; points < 0 {
		way, points = loss, -points
	}
	size = strings.TrimSuffix(strings.TrimSuffix(decimal(points), ".00"), ".0")
	return way, size, size != "0"
}

func points(size string) string {
	if size == "1" {
		return "1 point"
	}
	return size + " points"
}

// sideNames names the subject's side, and its opponents.
func (r Review) sideNames() (ours, theirs string) {
	o := r.report.Options
	var names [2][]string
	for seat := range o.Seats() {
		if o.Allied(seat, r.subject) {
			names[0] = append(names[0], r.cast.Name(seat))
		} else {
			names[1] = append(names[1], r.cast.Name(seat))
		}
	}
	if len(names[1]) > 1 {
		return words.List(names[0]), "the others"
	}
	return words.List(names[0]), names[1][0]
}
