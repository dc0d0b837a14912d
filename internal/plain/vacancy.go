package plain

import (
	"context"
	"fmt"
	"strings"

	"dominoes/internal/host"
	"dominoes/internal/player"
	"dominoes/internal/words"
)

// fill asks which built-in level takes over from an engine that the user has not named.
func (g *game) fill(ctx context.Context, vacancy host.Vacancy) error {
	var names []string
	for _, level := range player.Offered() {
		names = append(names, level.String())
	}
	g.say(words.Sentence(vacancy.Error()))
	for {
		answer, err := g.ask(ctx, fmt.Sprintf("Who plays for %s instead (%s)?", g.Seats[vacancy.Seat].Name, strings.Join(names, ", ")))
		if err != nil {
			return err
		}
		if isQuit(answer) {
			return errLeft
		}
		if level, err := player.ParseLevel(answer); err == nil {
			return g.Send(host.Reseat{Seat: vacancy.Seat, Level: level})
		}
	}
}
