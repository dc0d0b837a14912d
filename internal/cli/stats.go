package cli

import (
	"fmt"

	"github.com/charmbracelet/x/ansi"
	"github.com/spf13/cobra"

	"dominoes/internal/cli/report"
	"dominoes/internal/coach/idea"
	"dominoes/internal/present"
	"dominoes/internal/progress"
	"dominoes/internal/stats"
	"dominoes/internal/store"
	"dominoes/internal/text/plot"
	"dominoes/internal/text/styled"
)

func newStatsCommand() *cobra.Command {
	var asJSON, grade bool
	cmd := &cobra.Command{
		Use:   "stats",
		Short: "Show results and progress by player and game",
		Long: "Show each person's results in each game, and their progress: the points that they\n" +
			"give away at a decision, the bot that this matches, and the ideas that they miss.",
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, _ []string) error {
			st := store.Default()
			all, err := stats.Load(st)
			if err != nil {
				return failed(err)
			}
			for _, damage := range all.Damaged {
				fmt.Fprintln(cmd.ErrOrStderr(), damage)
			}
			survey, err := surveyProgress(cmd, st, all.Matches, grade)
			switch {
			case err != nil:
				return failed(err)
			case asJSON:
				return failed(report.JSONLines(cmd.OutOrStdout(), all.Standings, func(s stats.Standing) report.Results { return report.ResultsOf(s, survey) }))
			}
			const width = 79
			shown := present.Statistics{Standings: all.Standings, Survey: survey, Bar: present.Bar{Won: "#", Lost: "."}, Pen: plot.Dotted}
			lines := shown.Lines(width)
			if weak := shown.Weaknesses(); weak != nil {
				lines = append(lines, nil, styled.Text(styled.Dim, present.Lessons([]idea.Idea{weak[0].Idea})[0]))
			}
			if survey.Ungraded() > 0 {
				lines = append(lines, nil, styled.Text(styled.Dim, "Progress leaves out "+present.Ungraded(survey)+", which dominoes stats --grade will grade."))
			}
			return failed(writeLines(cmd.OutOrStdout(), lines))
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print a line of JSON for each player and game")
	cmd.Flags().BoolVar(&grade, "grade", false, "first grade the matches that have no review yet")
	return cmd
}

// surveyProgress reads what has been graded of some matches, and if asked grades the rest.
func surveyProgress(cmd *cobra.Command, st *store.Store, matches []store.Entry, grade bool) (progress.Survey, error) {
	survey, err := progress.Take(cmd.Context(), st, matches)
	for status := statusLine(cmd); err == nil && grade && survey.Ungraded() > 0; fmt.Fprint(status, "\r"+ansi.EraseLineRight) {
		fmt.Fprintf(status, "Grading: %s to go", present.Ungraded(survey))
		survey, err = survey.GradeOne(cmd.Context())
	}
	return survey, err
}
