package plain

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"dominoes/internal/coach"
	"dominoes/internal/coach/tracker"
	"dominoes/internal/host"
	"dominoes/internal/manual"
	"dominoes/internal/plain/describe"
	"dominoes/internal/present"
	"dominoes/internal/text/styled"
	"dominoes/internal/words"
	"dominoes/rules"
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
		{"rules", "r", "this game's rules", func(_ context.Context, g *game) (bool, error) {
			g.sayPage(manual.Rules(g.View.Options().Game(), g.View.Options()))
			return false, nil
		}},
		{"scores", "s", "the score sheet", telling(func(g *game) []string {
			return present.NewScoreSheet(g.View, g.Cast).Sentences()
		})},
		{"tip", "t", "the coach's move, and why", tip},
		{"out", "w", "the tiles that you have not seen", stillOut},
		{"sort", "o", "your hand in another order", sort},
		{"skip", "x", "make everyone's forced moves", skip},
		{"undo", "u", "take your last move back", undo},
		{"redo", "U", "make it again", func(_ context.Context, g *game) (bool, error) { return true, g.Send(host.Redo{}) }},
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

func help(g *game) []string {
	lines := []string{"Type a move's number, or the move itself, or one of these:"}
	for _, c := range commands() {
		lines = append(lines, fmt.Sprintf("  %-7s %s", c.name, c.does))
	}
	if g.Company != nil {
		lines = append(lines, "  say …   a line to everyone at the table")
	}
	return append(lines, "  quit    leave; the match is saved after every move")
}

func tip(ctx context.Context, g *game) (bool, error) {
	tip, err := g.Tip()(ctx)
	if err != nil {
		return false, err
	}
	g.say(tipLines(g.View, tip, g.Address)...)
	return false, nil
}

func tipLines(view *rules.View, tip coach.Tip, cast words.Cast) []string {
	advice := present.TipLabel + tip.Move.String() + ". " + present.Tip(view, tip, cast)
	return slices.Concat([]string{advice}, present.Lessons(tip.Ideas), styled.Plain(present.Ranking(view, tip, cast).Lines))
}

func stillOut(_ context.Context, g *game) (bool, error) {
	unseen, ok := tracker.Track(g.View)
	if !ok {
		return false, errors.New("remembering the tiles is the whole of this game")
	}
	if g.NoHelp != nil {
		return false, g.NoHelp
	}
	g.say(trackerLines(unseen, g.Address)...)
	return false, nil
}

func trackerLines(unseen tracker.Tracker, cast words.Cast) (lines []string) {
	for _, panel := range []present.Panel{
		present.Holders(unseen, cast, math.MaxInt, math.MaxInt), present.Suits(unseen, cast, math.MaxInt, math.MaxInt),
	} {
		lines = append(append(lines, panel.Title+"."), styled.Plain(panel.Lines)...)
	}
	return lines
}

var errNoHand = errors.New("nobody has a hand in this game")

func hand(_ context.Context, g *game) (bool, error) {
	if g.Hand() == nil {
		return false, errNoHand
	}
	g.say("Your hand: " + describe.Tiles(g.Hand()))
	return false, nil
}

func sort(_ context.Context, g *game) (bool, error) {
	if g.Hand() == nil {
		return false, errNoHand
	}
	view := g.View
	g.Arrange(g.ordering.Sort(view))
	g.say("Your hand, " + g.ordering.String() + ": " + describe.Tiles(g.Hand()))
	g.ordering = g.ordering.Next(view.Options().Game())
	return false, nil
}

func skip(_ context.Context, g *game) (bool, error) {
	if !g.CanSkip {
		return false, errors.New("there is no run of forced moves to skip")
	}
	g.say(g.Cast.Skipped(g.Skip()))
	g.told = len(g.View.History())
	return true, nil
}

func undo(_ context.Context, g *game) (bool, error) {
	if err := g.Undo(); err != nil {
		return false, err
	}
	if g.Company == nil { // Otherwise the talk says what comes of it.
		g.say("Move taken back.")
	}
	return true, nil
}
