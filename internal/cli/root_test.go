package cli

import (
	"fmt"
	"strings"
	"syscall"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

type noSpace struct{}

func (noSpace) Write([]byte) (int, error) { return 0, syscall.ENOSPC }

func TestHelpThatCannotBeWrittenIsAFailure(t *testing.T) {
	lines := []string{"--help", "--version", "help", "completion bash", "completion zsh", "completion fish", "completion powershell"}
	for _, cmd := range Root().Commands() {
		lines = append(lines, cmd.Name()+" --help", cmd.Name()+" --version", "help "+cmd.Name())
	}
	for _, line := range lines {
		var errs strings.Builder
		status := Run(t.Context(), strings.Fields(line), strings.NewReader(""), noSpace{}, &errs)
		if status != exitFailed || errs.String() != syscall.ENOSPC.Error()+"\n" {
			t.Errorf("%s: status %d, and %q", line, status, &errs)
		}
	}
}

func TestCompletionOffersFilesOnlyForRecords(t *testing.T) {
	directive := func(args ...string) (d cobra.ShellCompDirective) {
		out := outcomeOf(t, "", append([]string{cobra.ShellCompRequestCmd}, args...)...).out
		if _, err := fmt.Sscanf(out[strings.LastIndex(out, ":"):], ":%d", &d); err != nil {
			t.Fatal(err)
		}
		return d
	}
	for _, cmd := range Root().Commands() {
		cmd.Flags().VisitAll(func(f *pflag.Flag) {
			if takesPath := f.Name == "data" || f.Name == "password-file"; f.Value.Type() != "bool" && !takesPath && directive(cmd.Name(), "--"+f.Name, "")&cobra.ShellCompDirectiveNoFileComp == 0 {
				t.Errorf("%s --%s offers files", cmd.Name(), f.Name)
			}
		})
	}
	if directive("check", "") != cobra.ShellCompDirectiveFilterFileExt {
		t.Error("check offers no records")
	}
}

func TestCompletionOffersEveryKindOfLesson(t *testing.T) {
	savesFolder(t, nil)
	offered := "\n" + outcomeOf(t, "", cobra.ShellCompRequestCmd, "learn", "").out
	for _, name := range []string{"basics", "draw", "cuban", "draw-win", "dead-double"} {
		if strings.Count(offered, "\n"+name+"\t") != 1 {
			t.Errorf("%s is not once among:%s", name, offered)
		}
	}
}
