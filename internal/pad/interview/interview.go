// Package interview asks for an entry of a score pad, one question at a time, in
// the same words on every front end. It asks only what the rules turn on, which it
// finds by trying answers on the engine.
package interview

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"dominoes/internal/pad"
	"dominoes/internal/text"
	"dominoes/internal/words"
	"dominoes/rules"
)

// A Question waits for a line of text.
type Question struct {
	Text    string
	Hint    string
	Choices []Choice // if the answer must be one of these
	Default string   // what an empty answer stands for, if anything
	Words   bool     // the answer is a name, and so may be any text

	topic topic
	label string // goes before the answer in [Interview.SoFar]
}

// A Choice is an answer that is given by its number, or by the start of its label.
type Choice struct {
	Number int
	Label  string
}

// A topic tells a question from the others of its interview.
type topic struct {
	about subject
	index int
}

type subject uint8

const (
	aboutHand subject = iota // the index is the seat
	aboutOut
	aboutCloser
	aboutStarter
	aboutBonus  // the index counts bonuses
	aboutEarner // likewise
	aboutSeat
	aboutPoints
	aboutName
)

// An Interview gathers one change to a pad. Its script is run from the top after
// each answer, so any answer can be taken back and the rest still hold.
type Interview struct {
	Title string

	script func() (*pad.Pad, error) // returns errWaiting while a question is open
	given  map[topic]string
	former map[topic]string // from the entry being corrected, or taken back
	ends   pad.Position     // before the round whose end is asked for; see [Interview.Restart]

	answered []Question
	open     Question
	problem  error
	outcome  *pad.Pad
}

var errWaiting = errors.New("a question is open")

func newInterview(title string) *Interview {
	return &Interview{Title: title, given: map[topic]string{}, former: map[topic]string{}}
}

func (v *Interview) begin(script func() (*pad.Pad, error)) *Interview {
	v.script = script
	v.run()
	return v
}

func (v *Interview) run() {
	var err error
	v.answered, v.problem = nil, nil
	if v.outcome, err = v.script(); err != nil && !errors.Is(err, errWaiting) {
		v.Back()
		v.problem = err
	}
}

// ask gives read the answer to a question. It returns errWaiting if there is none
// yet, or read refuses it.
func (v *Interview) ask(q Question, read func(answer string) error) error {
	if answer, ok := v.given[q.topic]; ok {
		if v.problem = read(answer); v.problem == nil {
			v.answered = append(v.answered, q)
			return nil
		}
		delete(v.given, q.topic)
	}
	if former := v.former[q.topic]; q.Choices == nil || q.offers(former) {
		q.Default = cmp.Or(former, q.Default)
	}
	v.open = q
	return errWaiting
}

// choose is [Interview.ask] for a question with choices, and returns the number of one.
func (v *Interview) choose(q Question) (number int, err error) {
	err = v.ask(q, func(answer string) (err error) {
		if number, err = Pick(q.Choices, answer); err == nil {
			v.given[q.topic] = strconv.Itoa(number)
		}
		return err
	})
	return number, err
}

func (q Question) offers(answer string) bool {
	_, err := Pick(q.Choices, answer)
	return err == nil
}

// Pick returns the number of the choice that an answer gives.
func Pick(choices []Choice, answer string) (int, error) {
	typed := strings.TrimSpace(text.Fold(answer))
	for _, matches := range []func(Choice) bool{
		func(c Choice) bool { return strconv.Itoa(c.Number) == typed },
		func(c Choice) bool { return text.Fold(c.Label) == typed },
		func(c Choice) bool { return typed != "" && strings.HasPrefix(text.Fold(c.Label), typed) },
	} {
		found := slices.DeleteFunc(slices.Clone(choices), func(c Choice) bool { return !matches(c) })
		if len(found) == 1 {
			return found[0].Number, nil
		}
	}
	return 0, fmt.Errorf("%.20q does not pick one of the choices: give its number", answer)
}

// Players returns a choice for each seat.
func Players(names []string) []Choice {
	choices := make([]Choice, len(names))
	for i, name := range names {
		choices[i] = Choice{i + 1, name}
	}
	return choices
}

// Question returns the question that is open.
func (v *Interview) Question() Question { return v.open }

// Problem says in a sentence why the last answer was refused, or is empty.
func (v *Interview) Problem() string {
	if v.problem == nil {
		return ""
	}
	return words.Sentence(v.problem.Error())
}

// Answer takes what was typed, and returns the changed pad if nothing is left to ask.
func (v *Interview) Answer(typed string) (changed *pad.Pad, done bool) {
	if answer := cmp.Or(strings.TrimSpace(typed), v.open.Default); answer == "" {
		v.problem = errors.New("type an answer first")
	} else {
		v.given[v.open.topic] = answer
		v.run()
	}
	return v.outcome, v.outcome != nil
}

// Back opens the last question again, with its answer as the default. It reports
// whether there was one.
func (v *Interview) Back() bool {
	if len(v.answered) == 0 {
		return false
	}
	last := v.answered[len(v.answered)-1].topic
	v.former[last] = v.given[last]
	delete(v.given, last)
	v.run()
	return true
}

// Begun reports whether any question has its answer.
func (v *Interview) Begun() bool { return len(v.answered) > 0 }

// SoFar lists the hands that have been given, like "Ada 12".
func (v *Interview) SoFar() []string {
	var said []string
	for _, q := range v.answered {
		if q.label != "" {
			said = append(said, q.label+" "+v.given[q.topic])
		}
	}
	return said
}

// About returns the seat whose hand is being asked for, or NoSeat.
func (q Question) About() rules.Seat {
	if q.topic.about != aboutHand {
		return rules.NoSeat
	}
	return rules.Seat(q.topic.index)
}

// Usual returns the default as people would say it.
func (q Question) Usual() string {
	for _, c := range q.Choices {
		if strconv.Itoa(c.Number) == q.Default {
			return c.Label
		}
	}
	return q.Default
}
