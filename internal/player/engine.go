package player

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/anmitsu/go-shlex"
)

// EngineKind begins, before a colon and a name, the [Kind] of a seat that an outside program plays.
const EngineKind = "engine"

const enginePrefix = EngineKind + ":"

var engineName = regexp.MustCompile(`^[a-z0-9][a-z0-9._-]{0,19}$`)

// IsEngine reports whether the level is played by an outside program.
func (l Level) IsEngine() bool { return strings.HasPrefix(string(l), enginePrefix) }

// EngineLevel returns the level of the engine with a name, in any letter case.
func EngineLevel(name string) (Level, error) {
	name = strings.ToLower(strings.TrimSpace(name))
	switch {
	case !engineName.MatchString(name):
		return None, fmt.Errorf("an engine's name is a letter from a to z or a digit, and up to 19 more of those, dots, dashes or underscores: not %.40q", name)
	case slices.Contains([]string{Kind(None), "guest", "bot"}, name), slices.Contains(Levels(), Level(name)):
		return None, fmt.Errorf("no engine may be called %s: that is a kind of player already", name)
	}
	return Level(enginePrefix + name), nil
}

// A Command is a program and its arguments.
type Command []string

// Engines are the outside programs that a user has named, by the level that each plays.
type Engines map[Level]Command

// Add names a program, in place of any that had the name. The command is split into
// words as a shell would.
func (e Engines) Add(name, command string) error {
	level, err := EngineLevel(name)
	if err != nil {
		return err
	}
	words, err := shlex.Split(command, true)
	switch {
	case err != nil:
		return fmt.Errorf("the command of engine %s ends inside a quote or after a backslash", level)
	case len(words) == 0:
		return fmt.Errorf("engine %s has no command", level)
	}
	e[level] = words
	return nil
}

// Levels returns the engines' levels, by name.
func (e Engines) Levels() []Level { return slices.Sorted(maps.Keys(e)) }
