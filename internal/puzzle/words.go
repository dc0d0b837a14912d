package puzzle

import (
	"context"
	"fmt"
	"slices"
	"time"

	"dominoes/internal/bot"
	"dominoes/internal/coach/idea"
	"dominoes/internal/coach/reason"
	"dominoes/internal/pool"
	"dominoes/internal/words"
	"dominoes/rules"
)

// This file is what every front end says about a puzzle.

// Title names a puzzle and its game.
func (p *Puzzle) Title() string {
	game := words.Title(p.view.Options())
	if p.Origin == Daily {
		return "Puzzle of the day: " + game
	}
	return "Puzzle: " + game
}

// Question sets a puzzle, and gives nothing away.
func (p *Puzzle) Question() string {
	switch p.Origin {
	case Mistake:
		return "You went wrong here in a match. Find the best move."
	case Missed:
		return "You have missed this one before. Find the best move."
	}
	best := "clearly best"
	if p.Proved() {
		best = "proved to be best"
	}
	return fmt.Sprintf("One move is %s. Find it! This puzzle is rated %d.", best, p.Rating)
}

// Situation says what a puzzle in a grid needs said, and is "" for any other.
func (p *Puzzle) Situation() string {
	if !p.view.Options().Has(rules.TraitPairs) {
		return ""
	}
	if cell, _, ok := p.view.Grid().Up(); ok {
		return fmt.Sprintf("All the tiles seen so far are shown. You have turned up %s: choose a second.", cell)
	}
	return "All the tiles seen so far are shown. Choose the first of your turn."
}

// A Reason is why the answer is best, in the coach's words.
type Reason struct {
	Text  string
	Ideas []idea.Idea // that it names
}

// Why sets the answer against a wrong move, as a review does. After a right one, or the
// zero Move, it is set against the runner-up. The only error is that of ctx.
func (p *Puzzle) Why(ctx context.Context, made rules.Move) (why Reason, err error) {
	better, worse := p.Answer(), made
	if p.IsAnswer(made) {
		better = made
	}
	if better == made || made == (rules.Move{}) {
		worse = p.rated.Moves[slices.IndexFunc(p.rated.Moves, func(r bot.Rating) bool { return !p.IsAnswer(r.Move) })].Move
	}
	err = pool.Do(ctx, func() error {
		r, err := reason.Explain(ctx, p.view, judgingSeed, better, worse)
		if why = (Reason{r.Tip("").In(p.Cast()), r.Ideas()}); worse == made {
			why.Text = r.Advice().In(p.Cast())
		}
		return err
	})
	return why, err
}

// Verdict says in a word or two how an answer went.
func (o Outcome) Verdict() string {
	switch {
	case o.Right:
		return "Right!"
	case o.Move == rules.Move{}:
		return "Here is the answer."
	default:
		return "Not the best."
	}
}

// News says what an answer to a puzzle has changed.
func (o Outcome) News(p *Puzzle) string {
	var news string
	switch {
	case o.Rating > 0:
		news = fmt.Sprintf("Your rating: %d (%+d).", o.Rating, o.Gain)
	case p.Origin == Daily:
		return "Only your first try of the day counts."
	case o.Again == 0 && o.Right:
		return "You know this one, so it will not come back."
	}
	switch {
	case o.Days > 1:
		news += fmt.Sprintf(" That is %d days in a row.", o.Days)
	case o.Again > 0 && news != "":
		news += " It comes back " + when(o.Again) + "."
	case o.Again > 0:
		news = "It comes back " + when(o.Again) + "."
	}
	return news
}

// Ending says why a series has ended with [ErrNoneDue], and when there will be more.
func (s *Series) Ending() string {
	if len(s.open) > 0 {
		return "Only what you skipped is left. It will be there when you come back to your mistakes."
	}
	said := words.Sentence(ErrNoneDue.Error())
	if s.taken {
		said = "That was the last of your mistakes for now."
	}
	if wait := s.trainer.untilNext(); wait > 0 {
		said += " The next comes back " + when(wait) + "."
	}
	return said + " Play a match, or try some fresh puzzles."
}

// when words a wait.
func when(wait time.Duration) string {
	const day = 24 * time.Hour
	switch {
	case wait < time.Hour:
		return "in " + words.Duration(max(wait.Round(time.Minute), time.Minute))
	case wait < waits[1]:
		return "in " + words.Count(int(wait.Round(time.Hour)/time.Hour), "hour")
	case wait <= day:
		return "tomorrow"
	default:
		return "in " + words.Count(int(wait.Round(day)/day), "day")
	}
}

// String says how someone stands, or is "" before their first puzzle.
func (s Standing) String() string {
	if s.Tried == 0 {
		return ""
	}
	return fmt.Sprintf("rated %d, with %d of %d solved", s.Rating, s.Solved, s.Tried)
}

// Today says what today's puzzle is, and how the person stands with it.
func (t *Trainer) Today() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	now, streak := t.now(), t.book.Streak
	today := GameOfTheDay(now).String()
	switch tried := streak.Day >= now.Format(time.DateOnly); {
	case tried && streak.Days == 0:
		return today + ": tried"
	case tried:
		today += ": solved"
	case streak.Day < now.AddDate(0, 0, -1).Format(time.DateOnly):
		return today
	}
	if streak.Days > 1 {
		today += fmt.Sprintf(", %d days in a row", streak.Days)
	}
	return today
}
