package present

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"dominoes/internal/text/styled"
	"dominoes/internal/words"
	"dominoes/rules"
)

// A ScoreSheet lists the points of every round of a match.
type ScoreSheet struct {
	view   *rules.View
	cast   words.Cast
	rounds []rules.Result
	// By seat: the totals before the first round, this round's points, and the
	// totals with them.
	before, current, totals []int
}

// NewScoreSheet returns the score sheet as it stands in a view.
func NewScoreSheet(view *rules.View, cast words.Cast) ScoreSheet {
	s := ScoreSheet{view: view, cast: cast, rounds: view.Results()}
	for seat := range view.Options().Seats() {
		before := view.Total(seat) - view.Points(seat)
		if len(s.rounds) > 0 {
			before = s.rounds[0].Totals[seat] - s.rounds[0].Points[seat]
		}
		s.before, s.current, s.totals = append(s.before, before), append(s.current, view.Points(seat)), append(s.totals, view.Total(seat))
	}
	return s
}

// Before returns the totals before the first round, by seat.
func (s ScoreSheet) Before() []int { return s.before }

// Title names the game and its goal.
func (s ScoreSheet) Title() string { return "Scores: " + gameAndGoal(s.view.Options()) }

func gameAndGoal(o *rules.Options) string { return words.Title(o) + ", " + words.Goal(o) }

// Lines gives the sheet in columns that share a width.
//
//	Round     Ada  Noor
//	1          14     0  Ada went out.
//	2           0    31  Blocked: everyone passed in a row.
//	Total      14    31
func (s ScoreSheet) Lines(width int) (lines []styled.Line) {
	const labelWidth, widestColumn, narrowestNote = len("Before "), 12, 21
	o := s.view.Options()
	column := min(max((width-labelWidth)/o.Players(), 2), widestColumn)
	add := func(role styled.Role, label, note string, cell func(rules.Seat) string) {
		line := styled.Text(styled.Dim, styled.Fit(label, labelWidth))
		for seat := range o.Seats() {
			text := styled.Shorten(cell(seat), column-1)
			line = append(line, role.Span(strings.Repeat(" ", column-styled.Width(text))+text))
		}
		if room := width - line.Width(); room >= narrowestNote {
			line = append(line, styled.Dim.Span(styled.Shorten("  "+note, room)))
		}
		lines = append(lines, line)
	}
	figures := func(bySeat []int) func(rules.Seat) string {
		return func(seat rules.Seat) string { return strconv.Itoa(bySeat[seat]) }
	}

	add(styled.Strong, "Round", "", words.Cast{Names: styled.ShortenNames(s.cast.Names, column-1)}.Name)
	if slices.Max(s.before) > 0 {
		add(styled.Normal, "Before", "", figures(s.before))
	}
	for i, round := range s.rounds {
		add(styled.Normal, strconv.Itoa(s.view.FirstRound()+i), strings.TrimSpace(words.Extras(round)+" "+s.cast.Result(o, round).Why), figures(round.Points))
	}
	if !s.view.Over() {
		add(styled.Dim, strconv.Itoa(s.view.Round()), "being played", figures(s.current))
	}
	add(styled.Title, "Total", "", figures(s.totals))
	return append(append(lines, nil), styled.Wrap(styled.Text(styled.Good, s.cast.Standing(&s.view.Table)), width)...)
}

// Sentences gives the finished rounds and the totals, to be read aloud.
//
//	Round 1: Ada 14, Noor 0.
//	Total: Ada 14, Noor 0.
func (s ScoreSheet) Sentences() (lines []string) {
	add := func(label string, bySeat []int) {
		var cells []string
		for seat, points := range bySeat {
			cells = append(cells, fmt.Sprintf("%s %d", s.cast.Name(rules.Seat(seat)), points))
		}
		lines = append(lines, label+": "+strings.Join(cells, ", ")+".")
	}
	if slices.Max(s.before) > 0 {
		add("Before", s.before)
	}
	for i, round := range s.rounds {
		add(fmt.Sprintf("Round %d", s.view.FirstRound()+i), round.Points)
	}
	add("Total", s.totals)
	return lines
}
