package plain

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"dominoes/internal/host"
	"dominoes/internal/hotseat"
	"dominoes/internal/player"
	"dominoes/internal/record"
	"dominoes/internal/store"
	"dominoes/internal/words"
	"dominoes/rules"
)

// Menu offers the games, and plays the one chosen against the usual bots. names
// are those of the people at this keyboard.
func (c *Console) Menu(ctx context.Context, st *store.Store, names []string) error {
	games := rules.Games()
	c.say("Dominoes. For other players and rules, the lessons and more: dominoes --help")
	for i, game := range games {
		c.say(fmt.Sprintf("  %d) %s: %s", i+1, game, game.Pitch()))
	}
	for {
		answer, err := c.ask(fmt.Sprintf("Choose a game (1-%d or its name), continue, or quit:", len(games)))
		if err != nil || isQuit(answer) {
			return c.outcome(err)
		}
		h, err := choose(answer, st, names)
		if err == nil {
			return c.Play(ctx, hotseat.Open(h))
		}
		c.say(words.Sentence(err.Error()))
	}
}

// choose begins or resumes the match that an answer to the menu asks for.
func choose(answer string, st *store.Store, names []string) (*host.Host, error) {
	if strings.EqualFold(answer, "continue") || strings.EqualFold(answer, "c") {
		return host.ResumeNewest(st, nil)
	}
	if n, err := strconv.Atoi(answer); err == nil && 1 <= n && n <= len(rules.Games()) {
		answer = rules.Games()[n-1].Name()
	}
	game, err := record.FindGame(answer)
	if err != nil {
		return nil, err
	}
	seats := player.UsualSeats(game)
	player.NameSeats(seats, names)
	options, err := rules.NewOptions(game, len(seats))
	if err != nil {
		return nil, err
	}
	return host.Begin(host.Plan{Options: options, Seats: seats, Seed: host.NewSeed()}, st), nil
}
