package cli

import (
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"dominoes/internal/cli/doors"
	"dominoes/internal/host"
	"dominoes/internal/hotseat"
	"dominoes/internal/plain"
	"dominoes/internal/render"
	"dominoes/internal/serve"
	"dominoes/internal/store"
	"dominoes/internal/terminal"
	"dominoes/internal/tui"
)

func addPlainFlag(cmd *cobra.Command, plainly *bool) {
	cmd.Flags().BoolVar(plainly, "plain", false, "play in lines of text, for screen readers and scripts")
}

// show runs the full-screen front end, until the person leaves or a signal ends it.
func show(cmd *cobra.Command, st *store.Store, first tui.Start) error {
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	hosting := &serve.Hosting{Config: doors.Usual(st.Folder(guestsFolder)), AnyPort: true}
	defer hosting.Close()
	here := terminal.Terminal{In: cmd.InOrStdin(), Out: cmd.OutOrStdout(), Env: os.Environ()}
	return failed(tui.Run(ctx, here, tui.Place{Store: st, Invite: hosting.Invite}, first))
}

func console(cmd *cobra.Command) *plain.Console {
	return plain.NewConsole(cmd.InOrStdin(), cmd.OutOrStdout())
}

// coached returns a console whose tips come from the coach that the settings name.
func coached(cmd *cobra.Command, st *store.Store) *plain.Console {
	settings, _ := st.LoadSettings(render.Themes()) // The command has reported any damage.
	c := console(cmd)
	c.Coach = settings.Coach
	return c
}

// sit plays a match on whichever front end suits the terminal.
func sit(cmd *cobra.Command, st *store.Store, h *host.Host, plainly bool) error {
	if plainly || !interactive(cmd) {
		return failed(coached(cmd, st).Play(cmd.Context(), hotseat.Open(h)))
	}
	return show(cmd, st, tui.Table(hotseat.Open(h)))
}

// openMenu is what the program does with no command.
func openMenu(cmd *cobra.Command, st *store.Store, plainly bool) error {
	if plainly || !interactive(cmd) {
		return failed(console(cmd).Menu(cmd.Context(), st, loadSettings(cmd, st)))
	}
	return show(cmd, st, tui.Menu())
}

// knownNames returns the people named in the settings.
func knownNames(cmd *cobra.Command, st *store.Store) []string { return loadSettings(cmd, st).Names }

// loadSettings reports a damaged settings file, which is no reason not to play.
func loadSettings(cmd *cobra.Command, st *store.Store) store.Settings {
	settings, err := st.LoadSettings(render.Themes())
	if err != nil {
		fmt.Fprintln(cmd.ErrOrStderr(), err)
	}
	return settings
}

// isTerminal reports whether a command's output is a terminal that can show a
// screen.
func isTerminal(stream io.Writer) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd())) && os.Getenv("TERM") != "dumb"
}

// interactive reports whether a command has a terminal for both input and output.
func interactive(cmd *cobra.Command) bool {
	in, ok := cmd.InOrStdin().(*os.File)
	return ok && isTerminal(in) && isTerminal(cmd.OutOrStdout())
}
