package cli

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"dominoes/rules"
)

// commandTable returns the rows of the manual's table of commands.
func commandTable() string {
	var rows strings.Builder
	root := Root()
	for _, cmd := range append([]*cobra.Command{root}, root.Commands()...) {
		if cmd.Name() == "help" {
			continue
		}
		usage := strings.TrimSuffix(cmd.UseLine(), " [flags]")
		if cmd.HasSubCommands() && cmd != root {
			usage += " SHELL"
		}
		cmd.Flags().VisitAll(func(f *pflag.Flag) {
			value, _ := pflag.UnquoteUsage(f)
			if flag := strings.TrimSpace("--" + f.Name + " " + value); !strings.Contains(usage, flag) {
				usage += " [" + flag + "]"
			}
		})
		fmt.Fprintf(&rows, "| `%s` | %s |\n", usage, cmd.Short)
	}
	return rows.String()
}

var update = flag.Bool("update", false, "rewrite the manual's table of commands")

func TestTheManualListsEveryCommandAndFlag(t *testing.T) {
	const path = "../manual/commands.md"
	page := textOf(t, path)
	rows := regexp.MustCompile("(?m)(^\\| `dominoes.*\n)+").FindString(page)
	if want := commandTable(); *update {
		writeFile(t, path, strings.Replace(page, rows, want, 1))
	} else if rows != want {
		t.Errorf("the table in commands.md should be as below, which -update writes:\n%s", want)
	}
}

func TestTheCommandsShownOnThePagesAboutPlayingSucceed(t *testing.T) {
	savesFolder(t, nil)
	command := regexp.MustCompile(`(?m)^(?:echo (\S+) \| )?dominoes\b([^#\n]*)`)
	for _, page := range []string{"../../README.md", "playing.md", "commands.md"} {
		for _, example := range command.FindAllStringSubmatch(strings.Join(examplesIn(t, page, "sh"), ""), -1) {
			args := strings.Fields(example[2])
			if slices.Contains(args, "learn") {
				continue // It needs a terminal, and is run in one by the tests in e2e.
			}
			if got := outcomeOf(t, example[1], args...); got.status != exitOK || got.out == "" || got.errs != "" {
				t.Errorf("%s: %s gave %+v", page, example[0], got)
			}
		}
	}
}

func TestTheREADMEListsEveryGame(t *testing.T) {
	for _, game := range rules.Games() {
		fewest, most := game.Players()
		row := fmt.Sprintf("| [%s](internal/manual/%s.md) | %d–%d | %s |", game, game.Name(), fewest, most, game.Pitch())
		if !strings.Contains(textOf(t, "../../README.md"), row) {
			t.Errorf("the README lacks the row\n%s", row)
		}
	}
}

func TestEveryLinkBetweenPagesLeadsSomewhere(t *testing.T) {
	pages, _ := filepath.Glob("../manual/*.md")
	for _, page := range append(pages, "../../README.md", "../README.md") {
		for _, link := range regexp.MustCompile(`\]\(([^)#]+)`).FindAllStringSubmatch(textOf(t, page), -1) {
			if _, err := os.Stat(filepath.Join(filepath.Dir(page), link[1])); err != nil {
				t.Errorf("%s: %v", page, err)
			}
		}
	}
}
