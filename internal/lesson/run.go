package lesson

import (
	"fmt"
	"slices"

	"dominoes/internal/record"
	"dominoes/internal/text"
	"dominoes/internal/words"
	"dominoes/rules"
)

// A Phase says what a [Run] is waiting for.
type Phase uint8

// The phases. Each but Acting, Asking and Done ends with [Run.GoOn].
const (
	Watching Phase = iota // another player is about to move
	Reading               // there are words, and nothing to play
	Acting                // the learner is to move
	Asking                // the learner is to answer a question
	Missed                // a legal move missed the point, and will be taken back
	Done                  // the step's last words are up
)

// A Run is one go at a step.
type Run struct {
	step    *Step
	match   *rules.Match
	beat    int
	pending []string // replies still to be made
	// miss is the answer to a legal move that missed the point, and retry the
	// match as it was before that move.
	miss    string
	retry   *rules.Match
	helped  bool          // the beat's nudge has been given
	slipped bool          // there has been help, a miss or a wrong answer
	praise  string        // for the answer that led to this beat
	news    []rules.Event // since the learner last moved or went on
}

// Start begins a step afresh.
func (s *Step) Start() *Run {
	r := &Run{step: s, match: clone(s.start.Match)}
	r.enter(0)
	return r
}

// Again begins the step again. It is still the same try.
func (r *Run) Again() *Run {
	again := r.step.Start()
	again.slipped = r.slipped
	return again
}

// EarnsStar reports whether a puzzle has been solved at the first try: with no help,
// no miss and no wrong answer.
func (r *Run) EarnsStar() bool { return r.step.puzzle && r.Phase() == Done && !r.slipped }

func clone(m *rules.Match) *rules.Match { return m.Rewind(position(m)) }

func (r *Run) enter(beat int) {
	r.beat, r.pending, r.helped, r.praise = beat, r.step.beats[beat].replies, false, ""
}

func (r *Run) current() *beat { return r.step.beats[r.beat] }

// Phase says what the run is waiting for.
func (r *Run) Phase() Phase {
	switch {
	case len(r.pending) > 0:
		return Watching
	case r.retry != nil:
		return Missed
	case r.current().goal != nil:
		return Acting
	case r.current().asks():
		return Asking
	case r.beat < len(r.step.beats)-1:
		return Reading
	default:
		return Done
	}
}

// GoOn makes the next reply, leaves words that have been read, or takes back a
// miss. Its error is a fault in the course: a reply that is not legal.
func (r *Run) GoOn() error {
	switch r.Phase() {
	case Watching:
		move, err := record.ParseMove(r.match.View(r.match.Turn()), r.pending[0])
		if err == nil {
			err = r.play(move)
		}
		if err != nil {
			return fmt.Errorf("step %s: reply %s: %w", r.step.ID, r.pending[0], err)
		}
		r.pending = r.pending[1:]
	case Reading:
		r.news = nil
		r.enter(r.beat + 1)
	case Missed:
		r.match, r.retry, r.news = r.retry, nil, nil
	}
	return nil
}

// Try makes the learner's move, right or wrong, if the rules allow it. Otherwise
// nothing changes, and it returns why: the rule, and then what the step has to say
// about that mistake.
func (r *Run) Try(m rules.Move) (refusal string) {
	beat, before := r.current(), clone(r.match)
	err := r.View().Check(m)
	switch {
	case err != nil:
		return explain(r, m, err)
	case r.Phase() != Acting:
		return "There is nothing to play just now."
	}
	r.news = nil
	if err := r.play(m); err != nil {
		return explain(r, m, err)
	}
	if slices.Contains(beat.goal.solutions(before), m) {
		r.enter(r.beat + 1)
		return ""
	}
	r.slipped = true
	r.retry, r.miss = before, "That is allowed, but it is not the move we are after. "+beat.nudge
	if i := slices.IndexFunc(beat.mistakes, func(w mistake) bool { return fits(w.move, before, m) }); i >= 0 {
		r.pending, r.miss = beat.mistakes[i].replies, beat.mistakes[i].words
	}
	return ""
}

// Type is like [Run.Try], for a move that is typed as in a record.
func (r *Run) Type(typed string) (refusal string) {
	m, err := record.ParseMove(r.View(), typed)
	if err == nil {
		return r.Try(m)
	}
	m, _ = rules.ParseMove(typed) // Any other spelling just gets the rule.
	return explain(r, m, err)
}

func explain(r *Run, m rules.Move, refusal error) string {
	answer := text.Clean(r.Cast().Refusal(refusal))
	for _, w := range r.current().mistakes {
		if listed, err := rules.ParseMove(w.move); err == nil && listed == m {
			return answer + " " + w.words
		}
	}
	return answer
}

func (r *Run) play(m rules.Move) error {
	if _, err := r.match.Play(m); err != nil {
		return err
	}
	steps := r.View().Steps()
	r.news = slices.Concat(r.news, steps[len(steps)-1].Events)
	return nil
}

// Nudged reports whether the next [Run.Help] gives the move or the answer.
func (r *Run) Nudged() bool { return r.helped }

// Help helps in stages: first with a nudge and the zero Move, then with the move or
// the answer. It has nothing to say unless the learner is [Acting] or [Asking].
func (r *Run) Help() (string, rules.Move) {
	if r.Phase() != Acting && r.Phase() != Asking {
		return "", rules.Move{}
	}
	if r.slipped = true; !r.helped {
		r.helped = true
		return r.current().nudge, rules.Move{}
	}
	if q := r.Question(); q != nil {
		return "The answer is: " + q.spell(q.right) + ".", rules.Move{}
	}
	move := r.current().goal.solutions(r.match)[0]
	return words.Sentence(r.Cast().Move(move)), move
}
