package plain

import (
	"cmp"
	"context"
	"errors"
	"strings"

	"dominoes/internal/club"
	"dominoes/internal/host"
	"dominoes/internal/hotseat"
	"dominoes/internal/present"
	"dominoes/internal/text/styled"
	"dominoes/internal/words"
	"dominoes/rules"
)

// errMoved ends a question that the table has moved on from.
var errMoved = errors.New("the table has moved on")

// Visit seats a visitor from another machine at a table, or with nil offers them
// their club's tables and a game against bots.
func (c *Console) Visit(ctx context.Context, v *club.Visitor, t *club.Table) error {
	settings, _ := v.Store.LoadSettings(nil) // Only the program writes a visitor's.
	if t == nil {
		c.say(styled.Plain(present.Comeback(v.Comeback("")))...)
		for _, listed := range v.Tables() {
			c.say("Table " + listed.Code + ": " + present.Gathered(listed.Table, listed.Seats, listed.Guests) + ".")
		}
		c.say("To join a table, connect with its code as your user name.")
		return c.Menu(ctx, v.Store, settings)
	}
	client, err := v.Join(*t, "", false) // With no name, only someone who has a seat gets in.
	for suggested := t.SuggestedName(settings.Names); err != nil && !errors.Is(err, host.ErrClosed); {
		var name string
		if name, err = c.ask("Your name (Enter for " + suggested + "):"); err != nil {
			return c.outcome(err)
		}
		if client, err = v.Join(*t, cmp.Or(name, suggested), false); err != nil {
			c.say(words.Sentence(err.Error()))
		}
	}
	if err != nil {
		return err
	}
	c.say(styled.Plain(present.Comeback(v.Comeback(t.Code)))...)
	c.Coach = settings.Coach
	return c.Play(ctx, hotseat.Sit(client))
}

// tellCompany says what is new among the people at a shared table.
func (g *game) tellCompany() {
	co := g.Company
	if co == nil {
		return
	}
	if !g.invited && g.Host() != nil && g.Phase != hotseat.Gathering { // The match has been opened again.
		g.invite()
	}
	for _, remark := range co.Talk {
		if remark.Number > g.heard {
			g.say(present.Remark(remark).String())
			g.heard = remark.Number
		}
	}
	if awaited := present.Awaited(co, g.View.Turn(), g.Cast); awaited != g.awaited {
		if g.awaited = awaited; awaited != "" {
			g.say(awaited)
		}
	}
}

// ask is [Console.ask], but at a shared table it goes on listening to the host, takes
// talk, and gives up with errMoved if the position changes.
func (g *game) ask(ctx context.Context, question string) (string, error) {
	if g.Company == nil {
		return g.Console.ask(question)
	}
	if question != "" {
		g.say(question)
	}
	for at := g.Position(); g.Position() == at && g.Gone == nil && g.err == nil; g.tellCompany() {
		var lines <-chan line
		if question != "" || g.kept == "" { // A kept line waits for a question, and so does what follows it.
			lines = g.nextLine()
		}
		select {
		case <-ctx.Done():
			return "", ctx.Err()
		case <-g.News:
			g.Refresh()
		case line := <-lines:
			g.reading = nil
			word, said, _ := strings.Cut(line.text, " ")
			if line.err != nil || !strings.EqualFold(word, "say") {
				return line.text, line.err
			}
			g.refuse(g.Send(host.Say{Text: said}))
		}
	}
	return "", errMoved
}

func (g *game) refuse(err error) {
	if err != nil {
		g.say(g.Address.Refusal(err))
	}
}

// idle waits at a shared table until its position changes. It takes the words that
// make sense meanwhile, and keeps a player's move for their turn.
func (g *game) idle(ctx context.Context) error {
	for {
		answer, err := g.ask(ctx, "")
		c, known := findCommand(answer)
		switch {
		case err != nil:
			return err
		case isQuit(answer):
			return errLeft
		case g.Phase == hotseat.Gathering && strings.EqualFold(answer, "bots"):
			g.refuse(g.Send(host.FillSeats{}))
			return nil
		case known:
			at := g.Position()
			_, err := c.run(ctx, g)
			if g.refuse(err); g.Position() != at {
				return nil
			}
		case len(g.Company.Yours) > 0 && isAnswer(answer):
			g.kept = answer
		case answer != "":
			g.say("The table is waiting for someone else. Type say and a remark, help, or quit.")
		}
	}
}

// isAnswer reports whether a line could answer one of a table's questions. Nothing
// after a line that is kept is read until it has been used.
func isAnswer(line string) bool {
	_, err := rules.ParseMove(line)
	return err == nil || strings.ContainsAny(line, "0123456789") || strings.EqualFold(line, "rematch")
}

// invite says how to join the table, and who has.
func (g *game) invite() {
	g.say(styled.Plain(append(present.Invitation(g.Company.Invitation), present.Sitters(g.Company, g.Lineup)...))...)
	if g.invited = true; g.Owner {
		g.say("Host key: " + g.Company.Fingerprint)
	}
}

// gather waits for the free seats to be taken.
func (g *game) gather(ctx context.Context) error {
	if g.invite(); g.Owner {
		g.say("Type bots to give the free seats to bots.")
	}
	return g.idle(ctx)
}

// agree asks the person at a shared table whether to go on, and then waits for the
// others to say so too.
func (g *game) agree(ctx context.Context, question string, yes func(answer string) bool, wish host.Request) error {
	if len(g.Company.Yours) == 0 && !g.Owner {
		return g.idle(ctx)
	}
	answer, err := g.ask(ctx, question)
	if err != nil || !yes(answer) {
		return cmp.Or(err, errLeft)
	}
	at := g.Position()
	if _ = g.Send(wish); g.Position() != at { // It is refused only if the table has moved on.
		return nil
	}
	g.tellCompany()
	return g.idle(ctx)
}

// stepShared is step at a shared table, in a phase where that differs.
func (g *game) stepShared(ctx context.Context) error {
	switch g.Phase {
	case hotseat.Gathering:
		return g.gather(ctx)
	case hotseat.RoundOver:
		g.tellResult()
		return g.agree(ctx, "Press Enter for the next round.", func(answer string) bool {
			g.kept = answer
			return !isQuit(answer)
		}, host.GoOn{Position: g.Position()})
	case hotseat.MatchOver:
		g.tellResult()
		return g.agree(ctx, "Type rematch to play again, or anything else to leave.", func(answer string) bool {
			return strings.EqualFold(answer, "rematch")
		}, host.Rematch{Position: g.Position()})
	case hotseat.Showing:
		at := g.Position()
		if g.GoOn(); g.Position() != at {
			return nil
		}
	}
	return g.idle(ctx)
}
