package games

import (
	"errors"
	"fmt"
	"maps"
	"strings"

	"github.com/spf13/cobra"

	"dominoes/internal/player"
	"dominoes/internal/store"
)

// EngineFlag is --engine, for the commands that seat bots.
type EngineFlag struct{ named player.Engines }

// Add gives a command the flag.
func (f *EngineFlag) Add(cmd *cobra.Command) {
	f.named = player.Engines{}
	cmd.Flags().Func("engine", "have another program play a level, as `NAME=COMMAND`; may be repeated", func(typed string) error {
		name, command, ok := strings.Cut(typed, "=")
		if !ok {
			return errors.New(`write a name and a command, like --engine mine="python3 mine.py"`)
		}
		return f.named.Add(name, command)
	})
}

// Store returns the user's store, with the engines of the settings and of the flag. It
// reports a bad one in the settings, which is no reason not to play.
func (f *EngineFlag) Store(cmd *cobra.Command) *store.Store {
	st := store.Default()
	engines, err := store.ListedEngines(st)
	if err != nil {
		fmt.Fprintln(cmd.ErrOrStderr(), err)
	}
	maps.Copy(engines, f.named)
	return st.WithEngines(engines)
}

// Named returns those of the flag alone, for a server: its visitors do not get the engines
// of whoever runs it unasked.
func (f *EngineFlag) Named() player.Engines { return f.named }
