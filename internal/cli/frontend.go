package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"dominoes/internal/plain"
	"dominoes/internal/render"
	"dominoes/internal/sitting"
	"dominoes/internal/store"
	"dominoes/internal/tui"
)

func addPlainFlag(cmd *cobra.Command, plainly *bool) {
	cmd.Flags().BoolVar(plainly, "plain", false, "play in lines of text, for screen readers and scripts")
}

// show runs the full-screen front end.
func show(cmd *cobra.Command, st *store.Store, first tui.Start) error {
	return failed(tui.Run(cmd.Context(), st, cmd.InOrStdin(), cmd.OutOrStdout(), first))
}

func console(cmd *cobra.Command) *plain.Console {
	return plain.NewConsole(cmd.InOrStdin(), cmd.OutOrStdout())
}

// sit plays a match on whichever front end suits the terminal.
func sit(cmd *cobra.Command, st *store.Store, s *sitting.Sitting, plainly bool) error {
	if plainly || !interactive(cmd) {
		return failed(console(cmd).Play(cmd.Context(), s))
	}
	return show(cmd, st, tui.Table(s))
}

// openMenu is what the program does with no command.
func openMenu(cmd *cobra.Command, plainly bool) error {
	st := store.Default()
	if plainly || !interactive(cmd) {
		return failed(console(cmd).Menu(cmd.Context(), st, knownNames(cmd, st)))
	}
	return show(cmd, st, tui.Menu())
}

// knownNames returns the people named in the settings. It reports a damaged
// settings file, which is no reason not to play.
func knownNames(cmd *cobra.Command, st *store.Store) []string {
	settings, err := st.LoadSettings(render.Themes())
	if err != nil {
		fmt.Fprintln(cmd.ErrOrStderr(), err)
	}
	return settings.Names
}
