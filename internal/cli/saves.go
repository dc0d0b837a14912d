package cli

import (
	"bufio"
	"fmt"
	"io"
	"time"

	"github.com/spf13/cobra"

	"dominoes/internal/cli/report"
	"dominoes/internal/player"
	"dominoes/internal/present"
	"dominoes/internal/store"
	"dominoes/internal/text"
)

func newSavesCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:               "saves",
		Short:             "List the saved matches with their paths, newest first",
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, _ []string) error {
			files := store.Default()
			entries, err := files.List()
			if err != nil {
				return failed(err)
			}
			if asJSON {
				return failed(report.JSONLines(cmd.OutOrStdout(), entries, savedMatchOf))
			}
			out := bufio.NewWriter(cmd.OutOrStdout())
			if len(entries) == 0 {
				fmt.Fprintf(out, "No saved matches yet. They will be in %s\n", text.Clean(files.SavesDir()))
			}
			for _, e := range entries {
				writeSave(out, e)
			}
			return failed(out.Flush())
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print a line of JSON for each match")
	return cmd
}

// writeSave describes a save in three lines:
//
//	2025-03-14 20:15  Five-Up, round 3, Ada to play
//	  Ada 42, Noor (expert) 57
//	  /home/ada/.local/share/dominoes/saves/2025-03-14-five-up-5b1e03c9.dom
func writeSave(out io.Writer, e store.Entry) {
	fmt.Fprintf(out, "%-16s  %s\n", playedAt(e.Modified, "2006-01-02 15:04"), present.SaveStatus(e))
	if e.Game() != nil {
		fmt.Fprintf(out, "  %s\n", present.SaveScores(e))
	}
	if e.Err != nil {
		fmt.Fprintf(out, "  %v\n", e.Err)
	} else {
		fmt.Fprintf(out, "  %s\n", text.Clean(e.Path))
	}
}

// playedAt writes a time, unless it is unknown.
func playedAt(t time.Time, layout string) string {
	if t.IsZero() {
		return ""
	}
	return t.Format(layout)
}

// A savedMatch is a line of saves --json.
type savedMatch struct {
	Path     string      `json:"path"`
	Modified string      `json:"modified,omitempty"`
	Error    string      `json:"error,omitempty"`
	Title    string      `json:"title,omitempty"`
	Game     string      `json:"game,omitempty"`
	Status   string      `json:"status"`
	Round    int         `json:"round"`
	Turn     int         `json:"turn"`
	Seats    []savedSeat `json:"seats"`
	Scores   []int       `json:"scores"`
	Winners  []int       `json:"winners"`
	Used     []string    `json:"used"`
	Notes    bool        `json:"notes,omitempty"`
}

type savedSeat struct {
	Name string `json:"name"`
	Kind string `json:"kind"`
}

func savedMatchOf(e store.Entry) savedMatch {
	s := savedMatch{
		Path: e.Path, Modified: playedAt(e.Modified, time.RFC3339), Title: e.Title, Status: "unreadable",
		Seats: []savedSeat{}, Scores: []int{}, Winners: []int{}, Used: report.Spell(e.Used), Notes: e.Notes,
	}
	if e.Err != nil {
		s.Error = e.Err.Error()
	}
	if e.Game() != nil {
		s.Game, s.Status, s.Round, s.Turn = e.GameName, e.Status.String(), e.Round, e.Turn.Number()
	}
	for i, p := range e.Players {
		s.Seats, s.Scores = append(s.Seats, savedSeat{p.Name, player.Kind(p.Level)}), append(s.Scores, p.Score)
		if p.Won {
			s.Winners = append(s.Winners, i+1)
		}
	}
	return s
}
