package cli

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"dominoes/internal/bot"
	"dominoes/internal/record"
	"dominoes/internal/store"
	"dominoes/internal/text"
	"dominoes/internal/words"
	"dominoes/rules"
)

func init() { commands = append(commands, newSavesCommand) }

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
			out := bufio.NewWriter(cmd.OutOrStdout())
			if len(entries) == 0 && !asJSON {
				fmt.Fprintf(out, "No saved matches yet. They will be in %s\n", text.Clean(files.SavesDir()))
			}
			for _, e := range entries {
				if !asJSON {
					writeSave(out, e)
				} else if err := writeJSON(out, savedMatchOf(e)); err != nil {
					return failed(err)
				}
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
	var about, scores, winners []string
	for _, p := range e.Players {
		name := p.Name
		if p.Level != bot.None {
			name += " (" + p.Level.String() + ")"
		}
		scores = append(scores, fmt.Sprint(name, " ", p.Score))
		if p.Won {
			winners = append(winners, p.Name)
		}
	}
	switch {
	case e.Game() == nil:
	case e.Finished():
		about = []string{e.Game().String(), "won by " + words.List(winners)}
	case e.Turn == rules.NoSeat:
		about = []string{e.Game().String(), fmt.Sprint("after round ", e.Round)}
	default:
		about = []string{e.Game().String(), fmt.Sprint("round ", e.Round), e.Players[e.Turn].Name + " to play"}
	}
	if len(e.Used) > 0 {
		about = append(about, "with "+words.List(e.Used))
	}
	where := text.Clean(e.Path)
	if e.Err != nil {
		about, where = append(about, "damaged"), e.Err.Error()
	}
	fmt.Fprintf(out, "%-16s  %s\n", playedAt(e.Modified, "2006-01-02 15:04"), strings.Join(about, ", "))
	if scores != nil {
		fmt.Fprintf(out, "  %s\n", strings.Join(scores, ", "))
	}
	fmt.Fprintf(out, "  %s\n", where)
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
	Game     string      `json:"game,omitempty"`
	Status   string      `json:"status"`
	Round    int         `json:"round"`
	Turn     int         `json:"turn"`
	Seats    []savedSeat `json:"seats"`
	Scores   []int       `json:"scores"`
	Winners  []int       `json:"winners"`
	Used     []string    `json:"used"`
}

type savedSeat struct {
	Name string `json:"name"`
	Kind string `json:"kind"`
}

func savedMatchOf(e store.Entry) savedMatch {
	s := savedMatch{
		Path: e.Path, Modified: playedAt(e.Modified, time.RFC3339), Status: "unreadable",
		Seats: []savedSeat{}, Scores: []int{}, Winners: []int{}, Used: append([]string{}, e.Used...),
	}
	if e.Err != nil {
		s.Error = e.Err.Error()
	}
	if e.Game() != nil {
		s.Game, s.Status, s.Round, s.Turn = e.GameName, e.Status.String(), e.Round, e.Turn.Number()
	}
	for i, p := range e.Players {
		s.Seats, s.Scores = append(s.Seats, savedSeat{p.Name, record.Kind(p.Level)}), append(s.Scores, p.Score)
		if p.Won {
			s.Winners = append(s.Winners, i+1)
		}
	}
	return s
}

// writeJSON writes a line of JSON that is safe to print. The encoder escapes only
// some control characters, and a file's name may hold any.
func writeJSON[T any](out io.Writer, value T) error {
	line, err := json.Marshal(value)
	if err != nil {
		return err
	}
	_, err = fmt.Fprintln(out, text.Clean(strings.ReplaceAll(string(line), "\x7f", `\u007f`)))
	return err
}
