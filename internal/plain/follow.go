package plain

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"dominoes/internal/coach/tracker"
	"dominoes/internal/hotseat"
	"dominoes/internal/manual"
	"dominoes/internal/notebook"
	"dominoes/internal/plain/describe"
	"dominoes/internal/present"
	"dominoes/internal/store"
	"dominoes/internal/text"
	"dominoes/internal/words"
	"dominoes/rules"
)

// Follow takes a round that is played with real tiles, from its deal, and any after it.
func (c *Console) Follow(ctx context.Context, st *store.Store, plan notebook.Plan) error {
	book, err := c.askDeal(st, plan)
	if err != nil {
		return c.outcome(err)
	}
	return c.FollowOn(ctx, st, book)
}

// FollowOn goes on with a notebook, which it closes, and with any rounds after it.
func (c *Console) FollowOn(ctx context.Context, st *store.Store, book *notebook.Notebook) error {
	c.say(book.Warnings...)
	c.say(describe.Match(book.View().Options(), book.Seats())...)
	c.say("Type each move as it is made. Type help for the commands.")
	f := follower{Console: c, book: book}
	err := f.follow(ctx)
	farewell, lost := book.Close()
	if err != nil || lost != nil {
		if lost == nil {
			c.say(farewell)
		}
		return cmp.Or(lost, c.outcome(err))
	}
	next, _ := book.Next()
	if book.Unscored() {
		c.say("These totals leave out the pips that you did not see. " + next.Standing())
		err = c.insist(fmt.Sprintf("Type the real totals for %s, or nothing to keep them:", words.List(next.Sides())), func(typed string) (err error) {
			next, err = next.WithScores(cmp.Or(typed, next.Totals()))
			return err
		})
	}
	if err != nil {
		return c.outcome(err)
	}
	return c.Follow(ctx, st, next)
}

// insist puts a question until take accepts the answer.
func (c *Console) insist(question string, take func(answer string) error) error {
	for {
		answer, err := c.ask(question)
		if err != nil || isQuit(answer) {
			return cmp.Or(err, errLeft)
		}
		if err = take(answer); err == nil {
			return nil
		}
		c.say(words.Sentence(err.Error()))
	}
}

// askDeal asks for the hand and, if there is a choice, who leads.
func (c *Console) askDeal(st *store.Store, plan notebook.Plan) (*notebook.Notebook, error) {
	c.say(plan.Standing())
	hand, starters, err := c.askHand(plan)
	if err != nil {
		return nil, err
	}
	lead, err := c.askLead(plan.Cast(), starters)
	if err != nil {
		return nil, err
	}
	return notebook.Begin(st, plan, hand, lead)
}

// askHand returns the hand as it was dealt, and who could lead against it.
func (c *Console) askHand(plan notebook.Plan) (hand []rules.Tile, starters []rules.Seat, err error) {
	question := fmt.Sprintf("%s, type the %s that you were dealt, like 6-3 5-5:", plan.Cast().Name(plan.Me), words.Count(plan.Options().HandSize(), "tile"))
	err = c.insist(question, func(typed string) (err error) {
		if hand, err = plan.ParseHand(typed); err == nil {
			starters, err = plan.Starters(hand)
		}
		return err
	})
	return hand, starters, err
}

// askLead returns one of some seats, and asks which only if there are several.
func (c *Console) askLead(cast words.Cast, starters []rules.Seat) (_ rules.Seat, err error) {
	var choices []string
	for _, seat := range starters {
		choices = append(choices, fmt.Sprintf("%d) %s", seat.Number(), cast.Name(seat)))
	}
	lead := 0
	if len(starters) > 1 {
		err = c.insist("Who leads? "+strings.Join(choices, "  "), func(typed string) error {
			if lead = slices.IndexFunc(starters, func(s rules.Seat) bool {
				return typed == strconv.Itoa(s.Number()) || text.Fold(typed) == text.Fold(cast.Name(s))
			}); lead < 0 {
				return errors.New("type one of those numbers or names")
			}
			return nil
		})
	}
	if err != nil {
		return rules.NoSeat, err
	}
	return starters[lead], nil
}

// A follower takes the moves of one round.
type follower struct {
	*Console
	book *notebook.Notebook
	told int // events
}

// errNext says that the round is over, and the next is wanted.
var errNext = errors.New("next")

// follow returns nil if the next round is to be followed.
func (f *follower) follow(ctx context.Context) error {
	for f.show(); ; {
		answer, err := f.ask(describe.NextEntry(f.book))
		if err != nil || isQuit(answer) {
			return cmp.Or(err, errLeft)
		}
		switch changed, err := f.take(ctx, answer); {
		case errors.Is(err, errNext):
			return nil
		case errors.Is(err, errLeft):
			return err
		case notebook.MayBeASlip(err):
			f.say(f.book.Cast().Refusal(err), "If the notes are wrong, type undo to take a move back, or edit to mend your hand.")
		case err != nil:
			f.say(f.book.Cast().Refusal(err))
		case changed:
			f.show()
		}
	}
}

// show tells what is new, and the position.
func (f *follower) show() {
	view, cast := f.book.View(), f.book.Cast()
	f.say(describe.Events(cast, view, f.told)...)
	if f.told = len(view.History()); f.book.SaveErr != nil {
		f.say("The notes are not being saved: " + f.book.SaveErr.Error())
	}
	if view.Over() {
		f.say(describe.Result(view, cast)...)
		return
	}
	if f.say(describe.Table(view, cast)...); view.Turn() == view.Seat() {
		f.say("Your hand: " + describe.Tiles(hotseat.Arranged(view, nil)))
	}
}

// take acts on an answer, and reports whether the position is to be shown afresh.
func (f *follower) take(ctx context.Context, answer string) (changed bool, err error) {
	view := f.book.View()
	cast := words.SpeakingTo(view.Seat(), f.book.Cast())
	known, _ := findCommand(answer)
	switch _, goesOn := f.book.Next(); {
	case goesOn && (strings.EqualFold(answer, "next") || strings.EqualFold(answer, "n")):
		return false, errNext
	case known.name == "help":
		f.say("Type a move as a record spells it (6-3, 63, 6-3@6, 9-4@m, draw, pass), or one of these:",
			"  table, hand, scores, rules, tip, out (the tiles that you have not seen), undo, redo",
			"  edit    type your hand again as it was dealt, and keep the moves",
			"  quit    leave; the notes are saved after every move, and dominoes review grades them")
	case strings.EqualFold(answer, "edit"), answer == "e":
		return true, f.mend()
	case known.name == "table":
		return true, nil
	case known.name == "hand":
		f.say("Your hand: " + describe.Tiles(hotseat.Arranged(view, nil)))
	case known.name == "scores":
		f.say(present.NewScoreSheet(view, cast).Sentences()...)
	case known.name == "rules":
		f.sayPage(manual.Rules(view.Options().Game(), view.Options()))
	case known.name == "out" && !view.Over():
		unseen, _ := tracker.Track(view) // A game with hands has one.
		f.say(trackerLines(unseen, cast)...)
	case known.name == "tip":
		return false, f.tip(ctx, cast)
	case known.name == "undo":
		said, err := f.book.Undo()
		if err == nil {
			f.say(said)
		}
		f.told = len(f.book.View().History())
		return true, err
	case known.name == "redo":
		return true, f.book.Redo()
	default:
		return true, f.book.Type(answer)
	}
	return false, nil
}

// mend asks for the hand again, and for the lead unless a move has settled it.
func (f *follower) mend() error {
	plan, round := f.book.Plan(), f.book.Notes()
	f.say("It was noted as " + describe.Tiles(round.Hands()[plan.Me]) + ".")
	hand, starters, err := f.askHand(plan)
	if err != nil {
		return err
	}
	if round.MoveCount() > 0 {
		starters = []rules.Seat{round.Lead()}
	}
	lead, err := f.askLead(plan.Cast(), starters)
	if err == nil {
		err = f.book.Mend(plan, hand, lead)
	}
	if err == nil && round.MoveCount() == 0 {
		f.told = 0 // Someone else may start.
	}
	return err
}

func (f *follower) tip(ctx context.Context, cast words.Cast) error {
	find, err := f.book.Tip(f.Coach.Level())
	if err != nil {
		return err
	}
	tip, err := find(ctx)
	if err == nil {
		f.say(tipLines(f.book.View(), tip, cast)...)
	}
	return err
}
