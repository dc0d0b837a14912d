package present

import (
	"testing"

	"dominoes/internal/bot"
	"dominoes/internal/coach"
	"dominoes/internal/testkit/matchtest"
	"dominoes/internal/text/plot"
	"dominoes/internal/text/styled"
	"dominoes/internal/words"
	"dominoes/rules"
)

var four = words.Cast{Names: []string{"Ada", "Noor", "Otto", "Pia"}}

func TestOneRoundIsChartedMoveByMove(t *testing.T) {
	report := coach.Report{
		Options: matchtest.Options(t, rules.Draw, 2), Totals: [][]int{{0, 0}, {9, 0}},
		Decisions: []coach.Decision{{Seat: 1, Person: true, Verdict: coach.Verdict{Stakes: bot.Stakes{Typical: 10}}}},
		Swing:     [][]float64{{0, 0}, {0, 0}, {4, -4}, {4, -4}, {4, -4}, {-4, 4}, {-4, 4}},
	}
	chart := NewReview(report, four).Chart(plot.Solid, 31, 7)
	wantRows(t, styled.Plain(chart[1:]),
		"+4.0 │                   ╭────N",
		"     │                  ╭╯",
		"   0 │────╮· · · · · · ╭╯· · ·",
		"     │    ╰─╮         ╭╯",
		"-4.0 │      ╰─────────╯",
		"move └────────────────────5────")
	wantRows(t, styled.Plain(NewReview(report, four).Chart(plot.Solid, 78, 7)[:1]), "The swing: down when Noor gives points away, up when Ada does")
}

func TestSkillAndLuckAreSaidInWords(t *testing.T) {
	two, teams := matchtest.Options(t, rules.Draw, 2), matchtest.Options(t, rules.Block, 4, "teams=yes")
	for _, c := range []struct {
		opts *rules.Options
		did  coach.Player
		want string
	}{
		{two, coach.Player{Margin: -12, Skill: -18.3, Luck: 6.3},
			"Ada came out 12 points behind Noor. Skill: Noor chose better, by 18.3 points. Luck: the tiles favoured Ada, by 6.3."},
		{matchtest.Options(t, rules.Draw, 3), coach.Player{Margin: 2.5, Skill: 2.5},
			"Ada came out 2.5 points ahead of the others' average. Skill: Ada chose better, by 2.5 points. Luck: the tiles favoured nobody."},
		{teams, coach.Player{Margin: 1, Skill: 0.001, Luck: 0.999},
			"Ada and Otto came out 1 point ahead of the others. Skill: the choices were equally good. Luck: the tiles favoured Ada and Otto, by 1."},
		{teams, coach.Player{Skill: 0.25, Luck: -0.25},
			"Ada and Otto came out level with the others. Skill: Ada and Otto chose better, by 0.25 points. Luck: the tiles favoured the others, by 0.25."},
	} {
		report := coach.Report{Options: c.opts, Players: []coach.Player{c.did}, Totals: make([][]int, 2)}
		wantRows(t, styled.Plain(NewReview(report, four).Account()), c.want)
	}
	wantRows(t, styled.Plain(NewReview(coach.Report{Totals: make([][]int, 1)}, four).Account()), "Skill cannot be told from luck until a round is over.")
}

func TestHindsightIsOfOneSideAndApartFromTheGrades(t *testing.T) {
	report := coach.Report{Options: matchtest.Options(t, rules.Block, 4, "teams=yes"), Hindsight: []coach.Hindsight{
		{Round: 1, Seat: 0, Made: 23, Sure: -12},
		{Round: 1, Seat: 1, Made: -23, Sure: 12, Slip: coach.Slip{Moves: 4, Seat: 3, Move: "lead 5-3", Better: "lead 5-5", Cost: 35}},
	}}
	wantRows(t, styled.Plain(styled.WrapAll(NewReview(report, four).For(3).Hindsight(), 90)),
		"Round 1  Noor and Pia ended 23 down, and could have made sure of ending 12 up.",
		"         At move 5 Pia chose to lead 5-3. It was 35 points better to lead 5-5.",
		"This is hindsight. The grades go only by what each player could see.")
}

func TestNotesWithNoDecisionSpeakOnlyOfTheHandThatWasSeen(t *testing.T) {
	wantRows(t, styled.Plain(NewReview(coach.Report{Only: []rules.Seat{1}}, four).Notes()), "Noor had no choice to make.")
}

func TestAdviceForAnotherSeatSaysWhoseItIs(t *testing.T) {
	d, review := coach.Decision{Seat: 1, Verdict: coach.Verdict{Grade: coach.Mistake, Advice: "Your 5-3 blocks."}}, NewReview(coach.Report{}, four)
	wantRows(t, []string{review.Counsel(d), review.For(1).Counsel(d)}, "To Noor: Your 5-3 blocks.", "Your 5-3 blocks.")
}
