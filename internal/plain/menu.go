package plain

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"dominoes/internal/host"
	"dominoes/internal/hotseat"
	"dominoes/internal/lesson"
	"dominoes/internal/notebook"
	"dominoes/internal/player"
	"dominoes/internal/ruleset"
	"dominoes/internal/store"
	"dominoes/internal/words"
)

// Menu offers the games, the presets and the set-ups saved in some settings, and plays
// the one chosen at its usual table.
func (c *Console) Menu(ctx context.Context, st *store.Store, settings store.Settings) error {
	games := ruleset.All(settings)
	c.Coach = settings.Coach
	c.say("Dominoes. For other players, other rules and more: dominoes --help")
	for i, game := range games {
		c.say(fmt.Sprintf("  %d) %s: %s", i+1, game, game.Pitch()))
	}
	for {
		answer, err := c.ask(fmt.Sprintf("Choose a game (1-%d or its name), continue, learn, puzzles, or quit:", len(games)))
		if err != nil || isQuit(answer) {
			return c.outcome(err)
		}
		if strings.EqualFold(answer, "learn") {
			return c.Learn(ctx, lesson.Courses, st, settings, "")
		}
		if strings.EqualFold(answer, "puzzles") {
			return c.Puzzles(ctx, st, settings, ruleset.Named{})
		}
		h, err := choose(answer, st, settings)
		if err == nil {
			return c.Play(ctx, hotseat.Open(h))
		}
		if notes, ok := errors.AsType[*host.NotesError](err); ok {
			var book *notebook.Notebook
			if book, err = notebook.Resume(st, notes.Path); err == nil {
				return c.FollowOn(ctx, st, book)
			}
		}
		c.say(words.Sentence(err.Error()))
	}
}

// choose begins or resumes the match that an answer to the menu asks for.
func choose(answer string, st *store.Store, settings store.Settings) (*host.Host, error) {
	if strings.EqualFold(answer, "continue") || strings.EqualFold(answer, "c") {
		h, err := host.Alone(host.ResumeNewest(st, nil))
		return h, st.Discreetly(err)
	}
	games := ruleset.All(settings)
	if n, err := strconv.Atoi(answer); err == nil && 1 <= n && n <= len(games) {
		answer = games[n-1].Name()
	}
	named, err := ruleset.Find(answer, settings)
	if err != nil {
		return nil, err
	}
	plan, err := host.NewPlan(named.Game, named.Seated())
	if err != nil {
		return nil, err
	}
	player.NameSeats(plan.Seats, settings.Names)
	return host.Begin(plan, st), nil
}
