package contract

import (
	"fmt"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"dominoes/internal/cli"
)

func TestCommandsAndFlags(t *testing.T) {
	root := cli.Root()
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	hold(t, "commands.txt", usage(root))
}

// usage lists a command, its flags with their types and defaults, and the commands
// under it.
func usage(cmd *cobra.Command) []string {
	cmd.InitDefaultHelpFlag()
	cmd.InitDefaultVersionFlag()
	lines := []string{cmd.CommandPath()}
	cmd.Flags().VisitAll(func(f *pflag.Flag) {
		lines = append(lines, fmt.Sprintf("%s --%s %s = %q", cmd.CommandPath(), f.Name, f.Value.Type(), f.DefValue))
		if f.Shorthand != "" {
			lines = append(lines, fmt.Sprintf("%s -%s is --%s", cmd.CommandPath(), f.Shorthand, f.Name))
		}
	})
	for _, sub := range cmd.Commands() {
		lines = append(lines, usage(sub)...)
	}
	return lines
}
