package plain

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"dominoes/internal/host"
	"dominoes/internal/hotseat"
	"dominoes/internal/plain/describe"
	"dominoes/internal/record"
	"dominoes/rules"
)

// A game is a match being played on a console.
type game struct {
	*Console
	*hotseat.Client
	round    int    // whose events are being told
	summed   bool   // its result has been told
	heard    int    // the number of the last remark told
	awaited  string // what was last said of whom the table waits for
	invited  bool   // the invitation has been given
	told     int    // how many events of this round have been told
	unsaved  bool   // the person has been told that the match is not being saved
	ordering hotseat.Ordering
}

// recap is how many events of a resumed round are told again.
const recap = 12

// Play plays a match until it is over, the person leaves or the input ends, and
// then closes it.
func (c *Console) Play(ctx context.Context, client *hotseat.Client) error {
	o := client.View.Options()
	g := &game{Console: c, Client: client, ordering: hotseat.FirstOrdering(o.Game())}
	_ = g.Send(host.Coach{Level: c.Coach.Level()}) // It fails only for one who has gone.
	c.say(g.Warnings()...)
	c.say(describe.Match(o, g.Seats)...)
	c.say(describe.Sides(g.View, g.Cast)...)
	if g.People > 1 && o.Has(rules.TraitHands) {
		c.say("Lines cannot be taken back here, so look away when it is not your turn.")
	}

	var err error
	for over := false; err == nil && c.err == nil && !over; {
		g.tell()
		if over, err = g.step(ctx); errors.Is(err, errMoved) {
			over, err = g.Gone != nil, nil
		}
	}
	farewell, lost := g.Close()
	if farewell != "" {
		c.say(farewell)
	}
	return cmp.Or(lost, c.outcome(err))
}

// recap passes over all but the last moves of a round that was under way.
func (g *game) recap() {
	events := len(g.View.History())
	if g.View.Options().Has(rules.TraitPairs) && events > 1 {
		g.told = events - len(g.FaceUp) // Telling the rest again would do the remembering.
	} else {
		g.told = max(events-recap, 0)
	}
}

// tell says what has happened since it was last called.
func (g *game) tell() {
	if g.tellCompany(); g.Phase == hotseat.Gathering {
		return
	}
	if g.View.Round() != g.round || g.summed && !g.View.Over() && g.Company != nil {
		g.say("", fmt.Sprintf("Round %d.", g.View.Round()))
		if g.told = 0; g.round == 0 {
			g.recap()
		}
	}
	g.round, g.summed = g.View.Round(), g.summed && g.View.Over()
	g.say(describe.Events(g.Cast, g.Shared, g.told)...)
	g.told = len(g.Shared.History())

	switch {
	case g.SaveErr != nil && !g.unsaved:
		g.say("Not saving: " + g.SaveErr.Error() + ". The game plays on, and saves again when it can.")
	case g.SaveErr == nil && g.unsaved:
		g.say("The match is being saved again.")
	}
	g.unsaved = g.SaveErr != nil
}

// step does what the table waits for, and reports whether the match is over.
func (g *game) step(ctx context.Context) (over bool, err error) {
	vacancy, vacant := errors.AsType[host.Vacancy](g.Fault)
	switch phase := g.Phase; {
	case vacant && g.Owner && vacancy.Failed:
		return false, vacancy
	case vacant && g.Owner && phase != hotseat.MatchOver:
		return false, g.fill(ctx, vacancy)
	case phase == hotseat.Choosing:
		return false, g.turn(ctx)
	case phase == hotseat.HandOver:
		err = g.pause(ctx, "Pass the keyboard to "+g.Cast.Name(g.View.Turn())+", and press Enter.")
	case g.Company != nil:
		return false, g.stepShared(ctx)
	case phase == hotseat.Waiting:
		return false, g.await(ctx)
	case phase == hotseat.RoundOver:
		if g.tellResult(); g.People > 0 {
			err = g.pause(ctx, "Press Enter for the next round.")
		}
	case phase == hotseat.MatchOver:
		g.tellResult()
		return true, nil
	}
	if err == nil {
		g.GoOn()
	}
	return false, err
}

func (g *game) tellResult() {
	if !g.summed {
		g.say(describe.Result(g.View, g.Cast)...)
	}
	g.summed = true
}

// pause waits for Enter. Anything typed before it is kept for the next question,
// so that a script of moves need not know where the pauses fall.
func (g *game) pause(ctx context.Context, invitation string) (err error) {
	g.kept, err = g.ask(ctx, invitation)
	if isQuit(g.kept) {
		return errLeft
	}
	return err
}

// await waits for a bot to move. It gets one move at a time, so that a
// seed is always told in the same words.
func (g *game) await(ctx context.Context) error {
	if _ = g.Send(host.Step{}); g.News == nil {
		return g.Fault
	}
	select {
	case <-g.News:
		g.Refresh()
	case <-ctx.Done():
	}
	return ctx.Err()
}

// turn shows a person their position, and asks until they change it.
func (g *game) turn(ctx context.Context) error {
	view, at := g.View, g.Position()
	legal := g.show(view)
	question := fmt.Sprintf("Your move (1-%d, a move, or help):", len(legal))
	if len(legal) == 1 {
		question = "Your move (1 or Enter, or help):"
	}
	for {
		answer, err := g.ask(ctx, question)
		if err != nil {
			return err
		}
		if isQuit(answer) {
			return errLeft
		}
		var changed bool
		if c, ok := findCommand(answer); ok {
			changed, err = c.run(ctx, g)
		} else {
			changed, err = true, g.move(view, legal, answer)
		}
		switch {
		case ctx.Err() != nil:
			return ctx.Err()
		case err != nil:
			if g.say(g.Address.Refusal(err)); g.Position() != at { // A shared table has moved on meanwhile.
				return nil
			}
		case changed:
			return nil
		}
	}
}

// move makes the move that an answer gives by its number, or spells out.
func (g *game) move(view *rules.View, legal []rules.Move, answer string) error {
	m, listed, err := readMove(view, legal, answer)
	switch {
	case err != nil:
		return err
	case listed:
		return g.PlayOn(m)
	default:
		return g.Client.Play(m)
	}
}

// readMove returns the legal move that an answer spells out, or takes from a list.
func readMove(view *rules.View, legal []rules.Move, answer string) (m rules.Move, listed bool, err error) {
	n, err := strconv.Atoi(strings.TrimRight(answer, ".)"))
	switch {
	case answer == "" && len(legal) == 1:
		return legal[0], true, nil
	case answer == "", err == nil && (n < 1 || n > len(legal)):
		return m, false, fmt.Errorf("type a number from 1 to %d, or a move like %s", len(legal), legal[0])
	case err == nil:
		return legal[n-1], true, nil
	}
	m, err = record.ParseMove(view, answer)
	return m, false, err
}

// show describes a position to the person who is to move, and returns their moves
// in the order that it numbered them.
func (g *game) show(view *rules.View) []rules.Move {
	cast := g.Cast
	g.say("")
	g.say(describe.Table(view, cast)...)
	for seat := range view.Options().Seats() {
		if hand := g.Hands[seat]; hand != nil && seat != view.Seat() {
			g.say(cast.Name(seat) + "'s open hand: " + describe.Tiles(hand))
		}
	}
	turn := cast.Turn(view.Seat())
	cast = g.Address
	if hand := g.Hand(); hand != nil {
		g.say("Your hand: " + describe.Tiles(hand))
	}
	g.say(turn + " " + cast.Situation(view))
	g.say(describe.Moves(view, cast, true)...)
	return view.Legal()
}
