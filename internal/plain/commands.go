package plain

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"dominoes/internal/coach"
	"dominoes/internal/manual"
	"dominoes/internal/player"
)

// A command is a word that a person may type in place of a move.
type command struct {
	name string
	key  string // the table's key for the same thing
	does string
	// run reports whether the position is to be shown afresh.
	run func(ctx context.Context, g *game) (changed bool, err error)
}

func commands() []command {
	return []command{
		{"help", "?", "this list", telling(help)},
		{"table", "", "the position again", func(context.Context, *game) (bool, error) { return true, nil }},
		{"hand", "", "your tiles", hand},
		{"rules", "r", "this game's rules", telling(func(g *game) []string {
			o := g.sitting.Options()
			return strings.Split(strings.TrimRight(manual.Rules(o.Game(), o).String(), "\n"), "\n")
		})},
		{"scores", "s", "the score sheet", telling(func(g *game) []string { return sheet(g.sitting.View(), g.sitting.Cast()) })},
		{"tip", "t", "the coach's move, and why", tip},
		{"out", "w", "the tiles that you have not seen", stillOut},
		{"sort", "o", "your hand in another order", sort},
		{"skip", "x", "make everyone's forced moves", skip},
		{"undo", "u", "take your last move back", undo},
		{"redo", "U", "make it again", func(_ context.Context, g *game) (bool, error) { return true, g.sitting.Redo() }},
	}
}

func findCommand(answer string) (command, bool) {
	for _, c := range commands() {
		if strings.EqualFold(answer, c.name) || answer == c.key && answer != "" {
			return c, true
		}
	}
	return command{}, false
}

// telling makes a command that only says something.
func telling(lines func(*game) []string) func(context.Context, *game) (bool, error) {
	return func(_ context.Context, g *game) (bool, error) {
		g.say(lines(g)...)
		return false, nil
	}
}

func help(*game) []string {
	lines := []string{"Type a move's number, or the move itself, or one of these:"}
	for _, c := range commands() {
		lines = append(lines, fmt.Sprintf("  %-7s %s", c.name, c.does))
	}
	return append(lines, "  quit    leave; the match is saved after every move")
}

func tip(ctx context.Context, g *game) (bool, error) {
	if err := g.sitting.Help(); err != nil {
		return false, err
	}
	thought := g.sitting.Thought()
	tip, err := coach.Hint(ctx, player.Expert, thought.View, thought.Seed, g.sitting.Address())
	if err != nil {
		return false, err
	}
	g.sitting.NoteHint()
	g.say("Tip: " + tip.Move.String() + ". " + tip.Reason)
	g.say(tip.Lines()...)
	return false, nil
}

func stillOut(_ context.Context, g *game) (bool, error) {
	tracker, ok := coach.Track(g.sitting.View())
	if !ok {
		return false, errors.New("remembering the tiles is the whole of this game")
	}
	if err := g.sitting.Help(); err != nil {
		return false, err
	}
	const roomy = 1000 // so that nothing is left out
	g.say(tracker.Title() + ".")
	g.say(tracker.Lines(g.sitting.Address(), roomy, roomy)...)
	return false, nil
}

var errNoHand = errors.New("nobody has a hand in this game")

func hand(_ context.Context, g *game) (bool, error) {
	if g.sitting.Options().HandSize() == 0 {
		return false, errNoHand
	}
	g.say("Your hand: " + spell(g.sitting.Hand(g.sitting.View().Seat())))
	return false, nil
}

func sort(_ context.Context, g *game) (bool, error) {
	if g.sitting.Options().HandSize() == 0 {
		return false, errNoHand
	}
	view := g.sitting.View()
	g.sitting.Arrange(g.ordering.Sort(view))
	g.say("Your hand, " + g.ordering.String() + ": " + spell(g.sitting.Hand(view.Seat())))
	g.ordering = g.ordering.Next(view.Options().Game())
	return false, nil
}

func skip(_ context.Context, g *game) (bool, error) {
	if !g.sitting.CanSkip() {
		return false, errors.New("there is no run of forced moves to skip")
	}
	g.say(g.sitting.Skip())
	g.told = len(g.sitting.View().History())
	return true, nil
}

func undo(_ context.Context, g *game) (bool, error) {
	if err := g.sitting.Undo(); err != nil {
		return false, err
	}
	g.say("Move taken back.")
	return true, nil
}
