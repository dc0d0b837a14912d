package interview

import (
	"fmt"
	"slices"
	"strconv"

	"dominoes/internal/pad"
	"dominoes/rules"
)

// End asks how the round being played has ended.
func End(p *pad.Pad) *Interview {
	v := newInterview(fmt.Sprint("The end of round ", p.Now().Opening().Round))
	v.ends = p.Now()
	return v.begin(v.end(p, len(p.Rows())))
}

// Dropped tells someone that the answers which they had given for a round are gone.
const Dropped = "The round that was half entered is not on the pad."

// Restart carries an interview that [End] began over to the pad as it has become,
// with its answers. It reports false if that waits for another round, or other players.
func (v *Interview) Restart(p *pad.Pad) bool {
	now := p.Now()
	if now.Over() || now.Opening().Round != v.ends.Opening().Round || len(now.Names) != len(v.ends.Names) {
		return false
	}
	if v.begin(v.end(p, len(p.Rows()))); v.outcome != nil {
		v.Back()
	}
	return true
}

// Points asks what a seat has just scored. With NoSeat it asks who, too.
func Points(p *pad.Pad, seat rules.Seat) *Interview {
	v := newInterview(fmt.Sprint("Points in round ", p.Now().Opening().Round))
	if seat != rules.NoSeat {
		v.given[topic{about: aboutSeat}] = strconv.Itoa(seat.Number())
	}
	return v.begin(v.points(p, len(p.Rows())))
}

// Join asks who has come late, or says why nobody can join now.
func Join(p *pad.Pad) (*Interview, error) {
	const stranger = "\u2400" // a name that nobody at the table has
	if _, _, err := p.Now().After(pad.Join{Name: stranger}); err != nil {
		return nil, fmt.Errorf("nobody can join: %w", err)
	}
	v := newInterview("A latecomer")
	return v.begin(v.join(p, len(p.Rows()))), nil
}

// Rename asks whose name is wrong, and what it should be.
func Rename(p *pad.Pad) *Interview {
	v, names := newInterview("Another name"), p.Now().Names
	return v.begin(func() (renamed *pad.Pad, err error) {
		number, err := v.choose(Question{Text: "Whose name?", Choices: Players(names), topic: topic{about: aboutSeat}})
		if err != nil {
			return nil, err
		}
		q := Question{Text: "What should it be?", Default: names[number-1], Words: true, topic: topic{about: aboutName}}
		err = v.ask(q, func(name string) (err error) {
			renamed, err = p.Renamed(rules.Seat(number-1), name)
			return err
		})
		return renamed, err
	})
}

// Correct asks for a row again, with what it says as the defaults. Given a seat, it
// keeps the other hands of a round without asking.
func Correct(p *pad.Pad, row int, only rules.Seat) (*Interview, error) {
	r := p.Rows()[row]
	if r.Surplus {
		return nil, fmt.Errorf("the match was over before round %d: correct an earlier entry, or strike this one out", r.Round)
	}
	v := newInterview(fmt.Sprint("Correcting round ", r.Round))
	switch e := r.Entry.(type) {
	case pad.Points:
		v.given[topic{about: aboutSeat}] = strconv.Itoa(e.Seat.Number())
		v.former[topic{about: aboutPoints}] = strconv.Itoa(e.Points)
		return v.begin(v.points(p, row)), nil
	case pad.Join:
		v.Title = "Correcting a latecomer"
		v.former[topic{about: aboutName}] = e.Name
		v.former[topic{about: aboutSeat}] = strconv.Itoa(int(e.Seat)) // the number of the seat before
		v.former[topic{about: aboutPoints}] = strconv.Itoa(e.Score)
		return v.begin(v.join(p, row)), nil
	case pad.End:
		v.recall(e, r.Before.Options(), only)
	}
	return v.begin(v.end(p, row)), nil
}

func (v *Interview) points(p *pad.Pad, row int) func() (*pad.Pad, error) {
	at := p.Before(row)
	return func() (*pad.Pad, error) {
		number, err := v.choose(Question{Text: "Who scored?", Choices: Players(at.Names), topic: topic{about: aboutSeat}})
		if err != nil {
			return nil, err
		}
		q := Question{Text: "How many points for " + at.Names[number-1] + "?", topic: topic{about: aboutPoints}}
		q.Hint = fmt.Sprintf("A count of 15 scores %d.", 3*at.Options().PointsPerFive())
		if row < len(p.Rows()) {
			q.Hint = "If someone else scored, go back a question."
		}
		return v.enterNumber(q, p, row, func(points int) pad.Entry { return pad.Points{Seat: rules.Seat(number - 1), Points: points} })
	}
}

// enterNumber asks for the number that completes an entry, and puts that in a row.
func (v *Interview) enterNumber(q Question, p *pad.Pad, row int, entry func(int) pad.Entry) (changed *pad.Pad, err error) {
	err = v.ask(q, func(answer string) error {
		n, err := pad.ParseNumber(answer)
		if err == nil {
			changed, err = p.With(row, entry(n))
		}
		return err
	})
	return changed, err
}

func (v *Interview) join(p *pad.Pad, row int) func() (*pad.Pad, error) {
	at := p.Before(row)
	return func() (*pad.Pad, error) {
		var join pad.Join
		err := v.ask(Question{Text: "Who is joining?", Words: true, topic: topic{about: aboutName}}, func(name string) error {
			after, _, err := at.After(pad.Join{Name: name})
			if err == nil {
				join.Name = after.Names[0]
			}
			return err
		})
		if err != nil {
			return nil, err
		}
		if row < len(p.Rows())-1 { // The entries since go by seat.
			join.Seat = p.Rows()[row].Entry.(pad.Join).Seat
		} else if join.Seat, err = v.place(join.Name, at.Names); err != nil {
			return nil, err
		}
		q := Question{Text: "What score does " + join.Name + " start with?", topic: topic{about: aboutPoints}}
		last := slices.Min(at.Totals())
		if at.Options().Game().LowestWins() {
			last = slices.Max(at.Totals())
		}
		if _, _, err := at.After(pad.Join{Name: join.Name, Score: last}); err == nil {
			q.Default, q.Hint = strconv.Itoa(last), fmt.Sprintf("Whoever is last has %d.", last)
		}
		return v.enterNumber(q, p, row, func(score int) pad.Entry { join.Score = score; return join })
	}
}

// place asks where a latecomer sits.
func (v *Interview) place(name string, names []string) (rules.Seat, error) {
	q := Question{Text: "Who plays just before " + name + "?", Choices: Players(names), Default: strconv.Itoa(len(names)), topic: topic{about: aboutSeat}}
	number, err := v.choose(q)
	return rules.Seat(number), err
}
