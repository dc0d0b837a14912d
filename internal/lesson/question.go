package lesson

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"dominoes/internal/record"
	"dominoes/internal/text"
	"dominoes/internal/words"
	"dominoes/rules"
)

// None is the answer to a question with several choices, when none of them is right.
const None = "none"

// nobody is the key of the choice that a round or a match has no winner.
const nobody = "nobody"

// A Question is what the learner may answer: a figure, if it has no choices.
type Question struct {
	Choices []Choice
	Several bool // any number of the choices may be right
	OfEnds  bool // the open ends are the answer, and so are not to be pointed out
	Across  int  // if the choices are cells, how many make a row of the table
	right   answer
}

// A Choice is one thing that may be answered.
type Choice struct {
	Key   string // as it is typed, and written in a wrong line
	Label string // in which a tile is written like [6|2]
}

// An answer is a figure, or the keys of some choices in their order.
type answer []string

func figure(n int) *Question { return &Question{right: answer{strconv.Itoa(n)}} }

func (q *Question) offer(key, label string, right bool) {
	if c := (Choice{key, label}); !slices.Contains(q.Choices, c) { // A hand may have twins.
		if q.Choices = append(q.Choices, c); right {
			q.right = append(q.right, key)
		}
	}
}

// read understands an answer as it was typed. Its error says how to give one.
func (q *Question) read(typed string) (answer, error) {
	if q.Choices == nil {
		n, err := strconv.Atoi(strings.TrimRight(strings.TrimSpace(typed), "."))
		if err != nil || n < 0 {
			return nil, errors.New("answer with a number, like 7")
		}
		return answer{strconv.Itoa(n)}, nil
	}
	items := slices.DeleteFunc(record.Items(text.Fold(typed)), func(item string) bool { return item == "and" || item == "train" || item == "the" })
	switch nothing := slices.Contains([]string{None, nobody, "noone", "nothing"}, text.Letters(typed)); {
	case nothing && q.Several:
		return nil, nil
	case nothing:
		items = []string{nobody}
	}
	named := map[string]bool{}
	for _, item := range items {
		i := slices.IndexFunc(q.Choices, func(c Choice) bool { return c.goesBy(item) })
		if i < 0 {
			return nil, fmt.Errorf("%q is not one of the choices", text.Clean(item))
		}
		named[q.Choices[i].Key] = true
	}
	var given answer
	for _, c := range q.Choices {
		if named[c.Key] {
			given = append(given, c.Key)
		}
	}
	switch {
	case q.Several && given == nil:
		return nil, errors.New("name each one, or say none")
	case !q.Several && len(given) != 1:
		return nil, errors.New("answer with just one of the choices")
	}
	return given, nil
}

// goesBy reports whether a typed word names the choice.
func (c Choice) goesBy(word string) bool {
	if tile, err := rules.ParseTile(word); err == nil {
		return tile.String() == c.Key
	}
	stem := func(s string) string { return strings.TrimSuffix(strings.TrimSuffix(s, "s"), "'") }
	if slices.Contains([]string{"me", "i", "mine", "my"}, word) {
		return c.Label == "Yours" || strings.HasPrefix(c.Label, "You")
	}
	return word == c.Key || slices.ContainsFunc(strings.Fields(text.Fold(c.Label)), func(part string) bool { return stem(part) == stem(word) })
}

// inSentence returns the label as it is written after other words: only names keep their capital.
func (c Choice) inSentence() string {
	if first, _, _ := strings.Cut(c.Label, " "); slices.Contains([]string{"You", "Yours", "Nobody"}, first) {
		return strings.ToLower(first) + c.Label[len(first):]
	}
	return c.Label
}

// spell words an answer, like "b2 and c3".
func (q *Question) spell(a answer) string {
	if q.Choices == nil {
		return a[0]
	}
	var labels []string
	for _, c := range q.Choices {
		if slices.Contains(a, c.Key) {
			labels = append(labels, c.inSentence())
		}
	}
	if labels == nil {
		return None
	}
	return words.List(labels)
}

// faults reports whether a wrong line's pattern is about a wrong answer. Where there
// are several choices, it names one that was wrongly put in or left out.
func (q *Question) faults(pattern string, given answer) bool {
	if q.Several && pattern != "any" {
		return slices.Contains(given, pattern) != slices.Contains(q.right, pattern)
	}
	return pattern == "any" || pattern == given[0]
}

// verdict says what is amiss with a wrong answer, without giving the right one.
func (q *Question) verdict(given answer) string {
	extra := slices.DeleteFunc(slices.Clone(given), func(key string) bool { return slices.Contains(q.right, key) })
	switch {
	case len(extra) > 0:
		return "Not " + q.spell(extra) + "."
	case given == nil:
		return "There is at least one."
	default:
		return "Right so far, but there is more."
	}
}

// Question returns what is being asked, or nil unless the run is [Asking].
func (r *Run) Question() *Question {
	if r.Phase() != Asking {
		return nil
	}
	q, _ := pose(r) // A test poses every question of every course.
	return q
}

func pose(r *Run) (*Question, error) {
	ask := r.current().ask
	return kinds[ask.kind].pose(posing{match: r.match, view: r.View(), cast: r.Cast(), about: ask.about})
}

// Answer takes an answer as it is typed: a figure, or the keys or labels of some
// choices, or [None]. Unless it is right, nothing changes and it returns why.
func (r *Run) Answer(typed string) (refusal string) {
	q := r.Question()
	if q == nil {
		return "There is nothing to answer just now."
	}
	given, err := q.read(typed)
	if err != nil {
		return words.Sentence(err.Error())
	}
	beat := r.current()
	if slices.Equal(given, q.right) {
		r.enter(r.beat + 1)
		r.news, r.praise = nil, "Right: "+q.spell(given)+"."
		return ""
	}
	r.slipped = true
	for _, w := range beat.mistakes {
		if q.faults(w.move, given) {
			return q.verdict(given) + " " + w.words
		}
	}
	return q.verdict(given) + " " + beat.nudge
}

// Solution returns the right answer, as [Run.Answer] takes it. It counts as help.
func (r *Run) Solution() string {
	r.slipped = true
	if q := r.Question(); q != nil && q.right != nil {
		return strings.Join(q.right, " ")
	}
	return None
}
