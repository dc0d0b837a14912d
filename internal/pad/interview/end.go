package interview

import (
	"errors"
	"slices"
	"strconv"

	"dominoes/internal/pad"
	"dominoes/internal/words"
	"dominoes/rules"
)

// An ending is the end of a round, as far as it has been told.
type ending struct {
	*Interview
	at  pad.Position
	end pad.End
}

func (v *Interview) end(p *pad.Pad, row int) func() (*pad.Pad, error) {
	return func() (*pad.Pad, error) {
		e := ending{v, p.Before(row), pad.End{By: rules.NoSeat, Starter: rules.NoSeat}}
		for _, step := range []func() error{e.hands, e.whoWentOut, e.whatIsLacking, e.whoStarted, e.bonuses} {
			if err := step(); err != nil {
				return nil, err
			}
		}
		return p.With(row, e.end)
	}
}

// recall makes what an entry says the defaults. Given a seat, it makes the other
// hands and the starter answers.
func (v *Interview) recall(e pad.End, o *rules.Options, only rules.Seat) {
	bonuses := 0
	for seat, said := range e.Seats {
		hand := topic{aboutHand, seat}
		if v.former[hand] = pad.FormatHand(said); only != rules.NoSeat && int(only) != seat && int(only) < len(e.Seats) {
			v.given[hand] = v.former[hand]
		}
		for _, cause := range said.Bonuses {
			v.former[topic{aboutBonus, bonuses}] = strconv.Itoa(slices.Index(o.Bonuses(), cause) + 1)
			v.former[topic{aboutEarner, bonuses}] = strconv.Itoa(seat + 1)
			bonuses++
		}
	}
	by := strconv.Itoa(e.By.Number())
	if v.former[topic{about: aboutOut}] = by; e.Blocked {
		v.former[topic{about: aboutOut}], v.former[topic{about: aboutCloser}] = "0", by
	}
	starter := topic{about: aboutStarter}
	if v.former[starter] = strconv.Itoa(e.Starter.Number()); only != rules.NoSeat && e.Starter != rules.NoSeat {
		v.given[starter] = v.former[starter]
	}
}

// fault returns the engine's objection to an end, or nil.
func (e *ending) fault(end pad.End) *rules.ReportError {
	_, _, err := e.at.After(end)
	fault, _ := errors.AsType[*rules.ReportError](err)
	return fault
}

func (e *ending) hands() error {
	o := e.at.Options()
	if o.Has(rules.TraitElimination) {
		return nil
	}
	e.end.Seats = make([]rules.SeatReport, o.Players())
	for seat := range o.Seats() {
		if err := e.ask(e.handQuestion(seat), func(answer string) (err error) {
			if e.end.Seats[seat], err = pad.ParseHand(answer); err != nil {
				return err
			}
			if fault := e.fault(e.end); fault != nil && fault.Part != rules.ReportBy {
				return fault
			}
			return nil
		}); err != nil {
			return err
		}
	}
	return nil
}

func (e *ending) handQuestion(seat rules.Seat) Question {
	o, name := e.at.Options(), e.at.Names[seat]
	q := Question{
		Text: "What does " + name + " have left?", Hint: "A total like 23, tiles like 6-2 5-5, or 0 for going out.",
		topic: topic{aboutHand, int(seat)}, label: name,
	}
	if o.Has(rules.TraitPairs) {
		q.Text, q.Hint = "How many tiles did "+name+" take?", "A pair is two tiles."
	} else if price := o.Cost(rules.NewTile(0, 0)); price > 0 {
		q.Hint += " 0-0 costs " + strconv.Itoa(price) + "."
	}
	return q
}

// whoWentOut takes a lone 0 for going out, unless it could be the double blank in
// a blocked round that would score differently.
func (e *ending) whoWentOut() error {
	if o := e.at.Options(); o.Has(rules.TraitPairs) || o.Has(rules.TraitElimination) {
		return nil
	}
	blank := rules.NewTile(0, 0)
	q, mayBeBlank := Question{Text: "Who went out?", topic: topic{about: aboutOut}}, e.at.Options().Cost(blank) == 0
	for seat, said := range e.end.Seats {
		if said.Tiles.IsEmpty() && said.Total == 0 {
			q.Choices = append(q.Choices, Choice{seat + 1, e.at.Names[seat]})
		}
		mayBeBlank = mayBeBlank && !said.Tiles.Has(blank)
	}
	if len(q.Choices) == 0 {
		e.end.Blocked = true
		return nil
	}
	if len(q.Choices) == 1 {
		e.end.By, q.Default = rules.Seat(q.Choices[0].Number-1), strconv.Itoa(q.Choices[0].Number)
		if !mayBeBlank || e.scoresAsIfBlocked() && e.former[q.topic] != "0" {
			return nil
		}
	}
	if mayBeBlank {
		q.Choices = append(q.Choices, Choice{0, "nobody: blocked, with 0-0 in hand"})
	}
	number, err := e.choose(q)
	e.end.By, e.end.Blocked = rules.Seat(number-1), number == 0
	return err
}

func (e *ending) scoresAsIfBlocked() bool {
	blocked := e.end
	blocked.By, blocked.Blocked = rules.NoSeat, true
	_, out, _ := e.at.After(e.end)
	_, block, _ := e.at.After(blocked)
	return out != nil && block != nil && slices.Equal(out.Points, block.Points) &&
		(out.Winner == block.Winner || out.Scoring == rules.ScorePenalty)
}

// whatIsLacking asks for each thing that the engine cannot score the round without.
func (e *ending) whatIsLacking() error {
	for fault := e.fault(e.end); fault != nil; fault = e.fault(e.end) {
		var err error
		switch {
		case fault.Part == rules.ReportBy && e.end.Blocked:
			e.end.By, err = e.who("Blocked. Who laid the last tile?", topic{about: aboutCloser})
		case fault.Part == rules.ReportBy:
			e.end.By, err = e.who("Who was left standing?", topic{about: aboutOut})
		case fault.Part == rules.ReportStarter:
			e.end.Starter, err = e.who("The block is tied. Who started this round?", topic{about: aboutStarter})
		case fault.Seat != rules.NoSeat:
			q := e.handQuestion(fault.Seat)
			q.Text, q.Hint = "Which tiles does "+q.label+" have left?", "Like 6-2 5-5."
			e.answered = slices.DeleteFunc(e.answered, func(old Question) bool { return old.topic == q.topic })
			err = e.ask(q, func(string) error { return fault })
		default:
			err = fault
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (e *ending) who(text string, about topic) (rules.Seat, error) {
	number, err := e.choose(Question{Text: text, Choices: Players(e.at.Names), topic: about})
	return rules.Seat(number - 1), err
}

// whoStarted asks that if the next round's start moves on from it.
func (e *ending) whoStarted() (err error) {
	after, _, err := e.at.After(e.end)
	if next := after.Opening(); err == nil && !after.Over() && next.Why == rules.NextInTurn && next.Seat == rules.NoSeat {
		e.end.Starter, err = e.who("Who started this round?", topic{about: aboutStarter})
	}
	return err
}

// bonuses offers those that the round could have brought, until there are no more.
func (e *ending) bonuses() error {
	causes := e.at.Options().Bonuses()
	for count := 0; ; count++ {
		q := Question{Text: "Was there a bonus?", Choices: []Choice{{0, "no"}}, Default: "0", topic: topic{aboutBonus, count}}
		if count > 0 {
			q.Text = "Was there another bonus?"
		}
		for i, cause := range causes {
			if len(e.earners(cause)) > 0 {
				q.Choices = append(q.Choices, Choice{i + 1, words.Bonus(cause)})
			}
		}
		if slices.ContainsFunc(q.Choices, func(c Choice) bool { return c.Number > 0 && causes[c.Number-1] == rules.CauseFirstPassTwice }) {
			q.Hint = "A first pass is doubled if the lead was not a double."
		}
		if len(q.Choices) == 1 {
			return nil
		}
		number, err := e.choose(q)
		if err != nil || number == 0 {
			return err
		}
		cause := causes[number-1]
		earners := e.earners(cause)
		if number = earners[0].Number; len(earners) > 1 {
			q = Question{Text: "Who scores for " + words.Bonus(cause) + "?", Choices: earners, topic: topic{aboutEarner, count}}
			if number, err = e.choose(q); err != nil {
				return err
			}
		}
		e.end = withBonus(e.end, rules.Seat(number-1), cause)
		if cause == rules.CauseFirstPass || cause == rules.CauseFirstPassTwice {
			e.end.Starter = rules.Seat(number - 1) // The bonus then stands if the round before is corrected.
		}
	}
}

// earners returns the players whom the engine would allow one more bonus.
func (e *ending) earners(cause rules.Cause) []Choice {
	return slices.DeleteFunc(Players(e.at.Names), func(c Choice) bool {
		return e.fault(withBonus(e.end, rules.Seat(c.Number-1), cause)) != nil
	})
}

func withBonus(end pad.End, seat rules.Seat, cause rules.Cause) pad.End {
	end.Seats = slices.Clone(end.Seats)
	end.Seats[seat].Bonuses = append(slices.Clone(end.Seats[seat].Bonuses), cause)
	return end
}
