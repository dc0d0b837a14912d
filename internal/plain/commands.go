package plain

import (
	"context"
	"errors"
	"fmt"
	"math"
	"strings"

	"dominoes/internal/coach"
	"dominoes/internal/manual"
	"dominoes/internal/player"
	"dominoes/internal/present"
	"dominoes/internal/text/styled"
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
		{"scores", "s", "the score sheet", telling(func(g *game) []string {
			return present.NewScoreSheet(g.sitting.View(), g.sitting.Cast()).Sentences()
		})},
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
	tip, err := coach.Hint(ctx, player.Expert, thought.View, thought.Seed)
	if err != nil {
		return false, err
	}
	g.sitting.NoteHint()
	g.say(present.TipLabel + tip.Move.String() + ". " + present.Tip(thought.View, tip, g.sitting.Address()))
	g.say(styled.Plain(present.Ranking(thought.View, tip, g.sitting.Address()).Lines)...)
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
	panel := present.Tracker(tracker, g.sitting.Address(), math.MaxInt, math.MaxInt)
	g.say(panel.Title + ".")
	g.say(styled.Plain(panel.Lines)...)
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
