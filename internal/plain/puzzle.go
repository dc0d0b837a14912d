package plain

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"dominoes/internal/coach/tracker"
	"dominoes/internal/household"
	"dominoes/internal/manual"
	"dominoes/internal/plain/describe"
	"dominoes/internal/present"
	"dominoes/internal/puzzle"
	"dominoes/internal/ruleset"
	"dominoes/internal/store"
	"dominoes/internal/words"
	"dominoes/rules"
)

// Puzzles asks the puzzles of a way to play until the person leaves. With the zero way it
// first asks which they want.
func (c *Console) Puzzles(ctx context.Context, st *store.Store, settings store.Settings, way ruleset.Named) error {
	who := household.In(&settings).Solver()
	trainer := puzzle.Open(st, who)
	if who.Name != "" {
		c.say("Puzzles for " + who.Name + ".")
	}
	series, err := c.chooseSeries(trainer, settings, way)
	if err != nil {
		return c.outcome(err)
	}
	defer series.Close()
	for err == nil {
		if unsaved := trainer.Err(); unsaved != nil {
			c.say("Your answers are not being kept: " + unsaved.Error() + ".")
		}
		err = c.solve(ctx, series)
	}
	if errors.Is(err, puzzle.ErrNoneDue) {
		c.say(series.Ending())
		return c.err
	}
	return c.outcome(err)
}

func (c *Console) chooseSeries(trainer *puzzle.Trainer, settings store.Settings, way ruleset.Named) (*puzzle.Series, error) {
	for way.Game == nil {
		answer, err := c.ask(fmt.Sprintf("Press Enter for the puzzle of the day (%s), or type mistakes, a game's name, or quit:", trainer.Today()))
		switch {
		case err != nil:
			return nil, err
		case isQuit(answer):
			return nil, errLeft
		case answer == "":
			return trainer.Daily(), nil
		case strings.EqualFold(answer, "mistakes"):
			return trainer.Mistakes(), nil
		}
		if way, err = ruleset.Find(answer, settings); err != nil {
			c.say(words.Sentence(err.Error()))
			way = ruleset.Named{}
		}
	}
	return trainer.Practice(way), nil
}

// solve sets the next puzzle of a series, and takes its answer.
func (c *Console) solve(ctx context.Context, series *puzzle.Series) error {
	select {
	case <-series.Ready():
	case <-ctx.Done():
		return ctx.Err()
	}
	p, err := series.Take()
	if err != nil {
		return err
	}
	c.say(describe.Puzzle(p)...)
	view, legal := p.View(), p.View().Legal()
	for {
		answer, err := c.ask(fmt.Sprintf("Your move (1-%d, a move, skip, give up, help, or quit):", len(legal)))
		switch {
		case err != nil:
			return err
		case isQuit(answer):
			return errLeft
		case strings.EqualFold(answer, "skip"), answer == "n":
			return nil
		case strings.EqualFold(answer, "give up"):
			return c.judge(ctx, p, series.Answer(p, rules.Move{}))
		case c.consult(p, answer):
			continue
		}
		m, _, err := readMove(view, legal, answer)
		if err == nil {
			return c.judge(ctx, p, series.Answer(p, m))
		}
		c.say(p.Cast().Refusal(err))
	}
}

// consult answers a table's command that means something in a puzzle, and reports whether it was one.
func (c *Console) consult(p *puzzle.Puzzle, answer string) bool {
	view := p.View()
	switch known, _ := findCommand(answer); {
	case known.name == "help":
		c.say("Type a move's number, or the move itself, or one of these:",
			"  table, hand, rules, out (the tiles that you have not seen)",
			"  skip     another puzzle, at no cost",
			"  give up  see the answer, which counts as a miss")
	case known.name == "rules":
		c.sayPage(manual.Rules(view.Options().Game(), view.Options()))
	case known.name == "tip":
		c.say("A puzzle has no tips. To see the answer, type give up.")
	case known.name == "hand" && p.Hand() != nil:
		c.say("Your hand: " + describe.Tiles(p.Hand()))
	case known.name == "out" && p.Hand() != nil:
		unseen, _ := tracker.Track(view) // A game with hands has one.
		c.say(trackerLines(unseen, p.Cast())...)
	case known.name == "table", known.name == "hand", known.name == "out":
		c.say(describe.Puzzle(p)...) // In a grid, that tells every tile that has been seen.
	default:
		return false
	}
	return true
}

// judge tells what came of an answer, and waits for the person to go on.
func (c *Console) judge(ctx context.Context, p *puzzle.Puzzle, outcome puzzle.Outcome) error {
	why, err := p.Why(ctx, outcome.Move)
	if err != nil {
		return err
	}
	c.say(outcome.Verdict()+" "+why.Text, outcome.News(p))
	c.say(present.Lessons(why.Ideas)...)
	answer, err := c.ask("Press Enter for the next puzzle, or type quit:")
	if isQuit(answer) {
		return errLeft
	}
	return err
}
