package plain

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"dominoes/internal/pad"
	"dominoes/internal/pad/interview"
	"dominoes/internal/present"
	"dominoes/internal/text"
	"dominoes/internal/words"
	"dominoes/rules"
)

var padHelp = []string{
	"In place of an answer you can type:",
	"  back        the question before",
	"  cancel      drop what is being entered",
	"  sheet       every entry, and the totals",
	"  fix 3       correct round 3; fix 3 Ada, just her tiles; fix Noor, a latecomer",
	"  strike 3    strike an entry out",
	"  undo, redo  take back the last change, or make it again",
	"  join        seat a latecomer",
	"  rename      change a name",
	"  quit        leave; the pad is saved after every entry",
}

// A scorer keeps a score pad in lines of text.
type scorer struct {
	*Console
	keeper *pad.Keeper
	round  *interview.Interview // the end of the round, if that is being asked for
	errand *interview.Interview // anything else, which goes first
}

// Score keeps a score pad until the person leaves, and then closes it.
func (c *Console) Score(k *pad.Keeper) error {
	s := scorer{Console: c, keeper: k}
	c.say("Score pad: " + present.PadTitle(k.Pad()) + ". Type help for what you can do.")
	c.say(present.PadSentences(k.Pad())...)
	c.say(present.PadNext(k.Pad()))
	var err error
	for err == nil {
		err = s.step()
	}
	if s.round != nil && s.round.Begun() {
		c.say(interview.Dropped)
	}
	if lost := k.Close(); lost != nil {
		return fmt.Errorf("the pad is not saved: %w", lost)
	}
	if farewell := present.PadFarewell(k); farewell != "" {
		c.say(farewell)
	}
	return c.outcome(err)
}

// step puts one question, and acts on the answer.
func (s *scorer) step() error {
	now := s.keeper.Pad().Now()
	if s.round == nil && !now.Over() && !now.Options().Has(rules.TraitCount) {
		s.round = interview.End(s.keeper.Pad())
	}
	v, question := s.asking(), "Type sheet, fix, undo or quit:"
	if v != nil {
		question = spoken(v.Question())
	} else if !now.Over() {
		question = "Who scored, and how many (like " + now.Names[0] + " 5)? Or type end when the round is over:"
	}
	answer, err := s.ask(question)
	switch {
	case err != nil:
		return err
	case isQuit(answer):
		return errLeft
	case (v == nil || !v.Question().Words || strings.EqualFold(answer, "cancel")) && s.command(answer):
	case v != nil:
		s.answer(v, answer)
	case now.Over():
		s.say("The match is over.")
	case strings.EqualFold(answer, "end"):
		s.round = interview.End(s.keeper.Pad())
	default:
		s.points(answer)
	}
	return nil
}

func (s *scorer) asking() *interview.Interview {
	if s.errand != nil {
		return s.errand
	}
	return s.round
}

// spoken puts a question on one line. The hint for a hand is given with the first.
func spoken(q interview.Question) string {
	parts := []string{q.Text}
	var choices []string
	for _, c := range q.Choices {
		choices = append(choices, fmt.Sprint(c.Number, ") ", c.Label))
	}
	if choices != nil {
		parts = append(parts, strings.Join(choices, ", ")+".")
	}
	if q.Hint != "" && q.About() <= 0 {
		parts = append(parts, q.Hint)
	}
	if q.Default != "" {
		parts = append(parts, "Enter for "+q.Usual()+".")
	}
	return strings.Join(parts, " ")
}

func (s *scorer) answer(v *interview.Interview, answer string) {
	changed, done := v.Answer(answer)
	if !done {
		if v.Problem() != "" {
			s.say(v.Problem())
		}
		return
	}
	if s.errand = nil; v == s.round {
		s.round = nil
	}
	if rows := changed.Rows(); len(rows) > len(s.keeper.Pad().Rows()) {
		s.say(present.PadAccount(rows[len(rows)-1]))
	} else {
		s.say("Corrected.")
	}
	s.keeper.Change(changed)
	s.settle(nil)
}

// points takes a player and a number, like "Ada 15".
func (s *scorer) points(answer string) {
	p, gap := s.keeper.Pad(), max(strings.LastIndexAny(answer, " \t"), 0)
	number, err := interview.Pick(interview.Players(p.Now().Names), answer[:gap])
	if err != nil {
		s.say("Give a player's name or number, a space, and the points.")
		return
	}
	s.answer(interview.Points(p, rules.Seat(number-1)), answer[gap:])
}

// command carries out an answer that is a command, and reports whether it was one.
func (s *scorer) command(answer string) bool {
	p := s.keeper.Pad()
	word, rest, _ := strings.Cut(text.Fold(answer), " ")
	switch word {
	case "help", "?":
		s.say(padHelp...)
	case "sheet":
		s.say(present.PadSentences(p)...)
	case "back":
		if v := s.asking(); v == nil || !v.Back() {
			s.say("There is no question before this one. Type undo to take back an entry.")
		}
	case "cancel":
		if s.errand == nil {
			s.round = nil
		}
		s.errand = nil
	case "undo":
		s.settle(s.keeper.Undo())
	case "redo":
		s.settle(s.keeper.Redo())
	case "join":
		s.begin(interview.Join(p))
	case "rename":
		s.begin(interview.Rename(p), nil)
	case "fix", "strike":
		s.amend(word, strings.TrimSpace(rest))
	default:
		return false
	}
	return true
}

// amend corrects or strikes out the row that some words name.
func (s *scorer) amend(command, which string) {
	p := s.keeper.Pad()
	row, seat, err := findRow(p, which)
	switch {
	case err != nil:
		s.settle(err)
	case command == "fix":
		s.begin(interview.Correct(p, row, seat))
	default:
		if p, err = p.Without(row); err == nil {
			s.keeper.Change(p)
		}
		s.settle(err)
	}
}

// findRow reads a latecomer's name, or a row's label and perhaps a player.
func findRow(p *pad.Pad, which string) (row int, seat rules.Seat, err error) {
	if row = slices.IndexFunc(p.Rows(), func(r pad.Row) bool {
		join, ok := r.Entry.(pad.Join)
		return ok && text.Fold(join.Name) == which
	}); row >= 0 {
		return row, rules.NoSeat, nil
	}
	label, who, _ := strings.Cut(strings.TrimPrefix(which, "round "), " ")
	if row = slices.Index(present.PadLabels(p), label); row < 0 {
		return 0, 0, errors.New("name an entry as the sheet does, like fix 3")
	}
	number := 0
	if who != "" {
		number, err = interview.Pick(interview.Players(p.Rows()[row].Names), who)
	}
	return row, rules.Seat(number - 1), err
}

func (s *scorer) begin(v *interview.Interview, err error) {
	if s.errand = v; err != nil {
		s.settle(err)
	} else {
		s.say(v.Title + ".")
	}
}

// settle says where a change has left the match, or why it was refused.
func (s *scorer) settle(err error) {
	if err != nil {
		s.say(words.Sentence(err.Error()))
		return
	}
	p := s.keeper.Pad()
	if s.errand = nil; s.round != nil && !s.round.Restart(p) {
		if s.round.Begun() {
			s.say(interview.Dropped)
		}
		s.round = nil
	}
	if err := s.keeper.Unsaved(); err != nil {
		s.say("Not saved: " + err.Error() + ".")
	}
	s.say("Total: "+present.PadTotals(p)+".", present.PadNext(p))
}
