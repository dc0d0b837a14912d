package plain

import (
	"cmp"
	"context"
	"fmt"
	"strconv"
	"strings"

	"dominoes/internal/record"
	"dominoes/internal/sitting"
	"dominoes/internal/words"
	"dominoes/rules"
)

// A game is a sitting being played on a console.
type game struct {
	*Console
	sitting  *sitting.Sitting
	told     int  // how many events of this round have been told
	unsaved  bool // the person has been told that the match is not being saved
	ordering sitting.Ordering
}

// recap is how many events of a resumed round are told again.
const recap = 12

// Play plays a sitting until the match is over, the person leaves or the input
// ends, and then closes it.
func (c *Console) Play(ctx context.Context, s *sitting.Sitting) error {
	g := &game{Console: c, sitting: s, ordering: sitting.FirstOrdering(s.Options().Game())}
	c.say(s.Warnings()...)
	g.introduce(s.Record())
	if len(s.People()) > 1 && s.Options().HandSize() > 0 {
		c.say("Lines cannot be taken back here, so look away when it is not your turn.")
	}
	c.say("", fmt.Sprintf("Round %d.", s.View().Round()))
	g.recap()

	var err error
	for over := false; err == nil && c.err == nil && !over; {
		g.tell()
		over, err = g.step(ctx)
	}
	farewell, lost := s.Close()
	if farewell != "" {
		c.say(farewell)
	}
	return cmp.Or(lost, c.outcome(err))
}

// recap passes over all but the last moves of a round that was under way.
func (g *game) recap() {
	history := g.sitting.View().History()
	if g.sitting.Options().Game().Shape() == rules.ShapeGrid && len(history) > 1 {
		// Telling them again would do the remembering.
		if g.told = len(history); g.sitting.Turned() != nil {
			g.told--
		}
	} else if len(history) > recap {
		g.told = len(history) - recap
	}
}

// tell says what has happened since it was last called, as an onlooker saw it,
// or as the only person at the table did.
func (g *game) tell() {
	cast := g.sitting.Cast()
	view := g.sitting.Record().Match.View(cast.You)
	g.say(narrate(cast, view, g.told)...)
	g.told = len(view.History())

	err := g.sitting.SaveError()
	switch {
	case err != nil && !g.unsaved:
		g.say("Not saving: " + err.Error() + ". The game plays on, and saves again when it can.")
	case err == nil && g.unsaved:
		g.say("The match is being saved again.")
	}
	g.unsaved = err != nil
}

// step does what the sitting waits for, and reports whether the match is over.
func (g *game) step(ctx context.Context) (over bool, err error) {
	switch s := g.sitting; s.Phase() {
	case sitting.Choosing:
		return false, g.turn(ctx)
	case sitting.BotsTurn:
		move, err := s.Thought().Move(ctx)
		if err != nil {
			return false, err
		}
		return false, s.PlayOn(move)
	case sitting.HandOver:
		if err = g.pause("Pass the keyboard to " + s.Seat(s.View().Turn()).Name + ", and press Enter."); err == nil {
			s.TakeKeyboard()
		}
	case sitting.Showing:
		s.TurnDown()
	case sitting.RoundOver:
		g.say(account(s.View(), s.Cast())...)
		if len(s.People()) > 0 {
			err = g.pause("Press Enter for the next round.")
		}
		if err == nil {
			s.NextRound()
			g.told = 0
			g.say("", fmt.Sprintf("Round %d.", s.View().Round()))
		}
	default:
		g.say(account(s.View(), s.Cast())...)
		return true, nil
	}
	return false, err
}

// turn shows a person their position, and asks until they change it.
func (g *game) turn(ctx context.Context) error {
	view := g.sitting.View()
	legal := g.show(view)
	question := fmt.Sprintf("Your move (1-%d, a move, or help):", len(legal))
	if len(legal) == 1 {
		question = "Your move (1 or Enter, or help):"
	}
	for {
		answer, err := g.ask(question)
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
			g.say(g.sitting.Address().Refusal(err))
		case changed:
			return nil
		}
	}
}

// move makes the move that an answer gives by its number, or spells out.
func (g *game) move(view *rules.View, legal []rules.Move, answer string) error {
	n, err := strconv.Atoi(strings.TrimRight(answer, ".)"))
	switch {
	case answer == "" && len(legal) == 1:
		return g.sitting.PlayOn(legal[0])
	case answer == "", err == nil && (n < 1 || n > len(legal)):
		return fmt.Errorf("type a number from 1 to %d, or a move like %s", len(legal), legal[0])
	case err == nil:
		return g.sitting.PlayOn(legal[n-1])
	}
	m, err := record.ParseMove(view, answer)
	if err != nil {
		return err
	}
	return g.sitting.Play(m)
}

// show describes a position to the person who is to move, and returns their moves
// in the order that it numbered them.
func (g *game) show(view *rules.View) []rules.Move {
	s, cast := g.sitting, g.sitting.Cast()
	g.say("")
	g.say(describe(view, cast)...)
	for seat := range s.Options().Seats() {
		if hand := s.Hand(seat); hand != nil && seat != view.Seat() {
			g.say(cast.Name(seat) + "'s open hand: " + spell(hand))
		}
	}
	turn := cast.Turn(view.Seat())
	cast = s.Address()
	if hand := s.Hand(view.Seat()); hand != nil {
		g.say("Your hand: " + spell(hand))
	}
	g.say(turn + " " + cast.Situation(view))

	const mostExplained = 15 // more moves than this are listed several to a line
	legal := view.Legal()
	var items []string
	for i, m := range legal {
		item := fmt.Sprintf("%d) %s", i+1, m)
		if len(legal) > mostExplained || !m.Lays() {
			items = append(items, item)
			continue
		}
		item += ": " + cast.Move(m)
		if effect, _ := cast.Preview(view.Preview(m)); effect != "" {
			item += "; it " + effect
		}
		g.say("  " + item)
	}
	if items != nil {
		g.sayColumns(items)
	}
	return legal
}

// introduce names the game and its players.
func (c *Console) introduce(rec *record.Record) {
	o := rec.Match.Options()
	var players []string
	for _, seat := range rec.Seats {
		if level := seat.Level.String(); level != "" {
			seat.Name += " (" + level + " bot)"
		}
		players = append(players, seat.Name)
	}
	c.say(fmt.Sprintf("%s, %s. Players: %s.", o.Game(), words.Goal(o), words.List(players)))
	if changed := words.InForce(o, o.Changed()); changed != nil {
		c.say(words.Settings(o.Game(), changed))
	}
}
