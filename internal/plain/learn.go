package plain

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"dominoes/internal/coach/idea"
	"dominoes/internal/hotseat"
	"dominoes/internal/household"
	"dominoes/internal/lesson"
	"dominoes/internal/plain/describe"
	"dominoes/internal/present"
	"dominoes/internal/record"
	"dominoes/internal/store"
	"dominoes/internal/study"
	"dominoes/internal/text"
	"dominoes/internal/words"
)

// The ways out of a part of a course, and out of a course.
var (
	errList    = errors.New("back to the list")
	errCourses = errors.New("back to the courses")
)

// A walkthrough is the courses being taken on a console.
type walkthrough struct {
	*Console
	desk    *study.Desk
	names   []string // of the people who may be learning
	learner string
	open    func(learner string) *study.Desk
	trouble string // what was last said of progress that is not being kept
}

// Learn offers some courses, and begins with the one that has a name unless that is "".
func (c *Console) Learn(ctx context.Context, courses study.Library, st *store.Store, settings store.Settings, name string) error {
	people := household.In(&settings)
	w := &walkthrough{Console: c, names: settings.Names, learner: people.Learner()}
	w.open = func(learner string) *study.Desk { return study.Open(courses, st, people, learner) }
	if w.desk = w.open(w.learner); w.desk.Courses == nil {
		return w.desk.Err
	}
	var err error
	for course := w.desk.Course(name); err == nil; course = nil {
		if course == nil {
			course, err = w.chooseCourse()
		}
		if err == nil {
			err = w.take(ctx, course)
		}
	}
	return c.outcome(err)
}

// Lesson takes the learner through the steps on an idea, which must have some.
func (c *Console) Lesson(st *store.Store, settings store.Settings, i idea.Idea) (err error) {
	people := household.In(&settings)
	w := &walkthrough{Console: c, desk: study.Open(lesson.Courses, st, people, people.Learner())}
	course, index, _ := lesson.ForIdea(i, nil)
	for p := (study.Part{Course: course, Index: index}); err == nil && p.IsOn(i); w.warn() {
		p, err = (&step{walkthrough: w, part: p, run: w.desk.Start(p)}).take()
	}
	if errors.Is(err, errList) || errors.Is(err, errCourses) {
		err = nil
	}
	return c.outcome(err)
}

// warn says when progress is not being kept, once for each cause.
func (w *walkthrough) warn() {
	if trouble := w.desk.Trouble(); trouble != w.trouble && trouble != "" {
		w.say(trouble)
	}
	w.trouble = w.desk.Trouble()
}

// choose asks until it gets Enter, a number from 1 to most, or other words that it accepts.
// It returns the number, or else 0.
func (w *walkthrough) choose(question string, most int, accepts func(string) error) (int, error) {
	for {
		answer, err := w.ask(question)
		n, notNumber := strconv.Atoi(strings.TrimRight(answer, ".)"))
		switch {
		case err != nil || answer == "":
			return 0, err
		case isQuit(answer):
			return 0, errLeft
		case notNumber == nil && 1 <= n && n <= most:
			return n, nil
		case notNumber == nil:
			err = fmt.Errorf("type a number from 1 to %d", most)
		default:
			if err = accepts(answer); err == nil || errors.Is(err, errCourses) {
				return 0, err
			}
		}
		w.say(words.Sentence(err.Error()))
	}
}

// chooseCourse lists the courses, and asks for one.
func (w *walkthrough) chooseCourse() (*lesson.Course, error) {
	w.say("", study.Introduction)
	if len(w.names) > 1 {
		w.say(fmt.Sprintf("%s is learning. For someone else, type their name: %s.", w.learner, strings.Join(w.names, ", ")))
	}
	w.warn()
	var names []string
	for i, course := range w.desk.Courses {
		line := fmt.Sprintf("  %d) %s", i+1, course.Title)
		if standing := w.desk.Standing(course); standing.Done > 0 && standing.Puzzles > 0 {
			line += ": " + standing.String() + ", " + standing.Earned()
		} else if standing.Done > 0 {
			line += ": " + standing.String()
		}
		w.say(line)
		names = append(names, course.Name)
	}
	course := w.desk.NextCourse()
	n, err := w.choose(fmt.Sprintf("Choose a course (1-%d or its name), Enter for %s, or quit:", len(names), course.Title), len(names), func(answer string) error {
		if i := slices.IndexFunc(w.names, func(name string) bool { return text.Fold(name) == text.Fold(answer) }); i >= 0 {
			w.learner, w.desk, course = w.names[i], w.open(w.names[i]), nil
		} else if course = lesson.Find(w.desk.Courses, answer); course == nil {
			course = w.desk.NextCourse()
			return record.NoSuchGame(answer, names)
		}
		return nil
	})
	switch {
	case n > 0:
		return w.desk.Courses[n-1], nil
	case err == nil && course == nil:
		return w.chooseCourse()
	default:
		return course, err
	}
}

// take goes through a course, until the learner ends it or asks for the others.
func (w *walkthrough) take(ctx context.Context, course *lesson.Course) error {
	for {
		p, err := w.choosePart(course)
		for err == nil && p.Kind() != study.End {
			p, err = w.do(ctx, p)
			w.warn()
		}
		switch {
		case errors.Is(err, errList):
		case errors.Is(err, errCourses):
			return nil
		case err != nil:
			return err
		default:
			title, said := w.desk.Closing(course)
			w.say("", title+". "+said)
			if course.Game != nil {
				w.say("To play a match: dominoes play " + lesson.NameOf(course.Game, course.Preset) + " --plain")
			}
			return w.wait("Press Enter for the courses, or type quit.")
		}
	}
}

// choosePart lists a course's parts, and asks for one.
func (w *walkthrough) choosePart(course *lesson.Course) (study.Part, error) {
	w.say("", "Learn: "+course.Title+". "+study.Pitch(course))
	w.warn()
	parts := study.Parts(course)
	for _, p := range parts {
		line := fmt.Sprintf("  %d) %s", p.Index+1, p.Title())
		if w.desk.HasStar(p) {
			line += " (done, with a star)"
		} else if w.desk.IsDone(p) {
			line += " (done)"
		}
		w.say(line)
	}
	next := w.desk.NextPart(course)
	n, err := w.choose(fmt.Sprintf("Choose a step (1-%d), Enter for %d, courses, or quit:", len(parts), next.Index+1), len(parts), func(answer string) error {
		if !slices.Contains([]string{"courses", "list", "back"}, strings.ToLower(answer)) {
			return errors.New("type a step's number, or just press Enter")
		}
		return errCourses
	})
	if n > 0 {
		next = parts[n-1]
	}
	return next, err
}

// do takes the learner through a part, and returns the one to go on to.
func (w *walkthrough) do(ctx context.Context, p study.Part) (study.Part, error) {
	switch p.Kind() {
	case study.Step:
		return (&step{walkthrough: w, part: p, run: w.desk.Start(p)}).take()
	case study.Guided:
		return p.Next(), w.playGuided(ctx, w.desk.Round(p))
	default:
		w.say("")
		w.sayPage(study.CardOf(p.Course))
		if printing := study.Printing(p.Course); printing != "" {
			w.say(printing)
		}
		return p.Next(), w.wait("Press Enter to go on.")
	}
}

func (w *walkthrough) wait(invitation string) error {
	answer, err := w.ask(invitation)
	if err == nil && isQuit(answer) {
		return errLeft
	}
	return err
}

func (c *Console) sayPage(page study.Page) {
	c.say(strings.Split(strings.TrimRight(page.String(), "\n"), "\n")...)
}

// playGuided plays a guided round, with the teacher's words after each move.
func (w *walkthrough) playGuided(ctx context.Context, round *study.Round) error {
	g := &game{Console: w.Console, Client: round.Game, ordering: hotseat.FirstOrdering(round.Game.View.Options().Game())}
	defer func() { _, _ = g.Close() }() // The round keeps itself.
	w.say("", round.Title()+".", describe.Aloud(round.Opening))
	w.say(describe.Match(g.View.Options(), g.Seats)...)
	w.say(describe.Sides(g.View, g.Cast)...)
	for over := false; !over && w.err == nil; {
		g.tell()
		err := w.teach(ctx, g, round)
		if err == nil {
			over, err = g.step(ctx)
		}
		if errors.Is(err, errLeft) && !g.View.Over() && w.desk.Err == nil {
			w.say("The round is kept, for when you come back.")
		}
		if err != nil {
			return err
		}
	}
	return w.wait("Press Enter to go on.")
}

// teach says what the teacher makes of the latest moves.
func (w *walkthrough) teach(ctx context.Context, g *game, round *study.Round) error {
	said, _ := round.Follow()
	for _, rule := range said.Rules {
		w.say("Rule: " + describe.Aloud(rule))
	}
	if w.warn(); said.Judge == nil {
		return nil
	}
	verdict := said.Judge(ctx)
	if verdict.Advice == "" {
		return ctx.Err()
	}
	w.say(study.Objection + " " + describe.Aloud(verdict.Advice))
	w.say(present.Lessons(verdict.Ideas)...)
	answer, err := w.ask("Type undo to take it back, or press Enter to play on.")
	switch {
	case err != nil:
		return err
	case isQuit(answer):
		return errLeft
	case slices.Contains([]string{"undo", "u", "yes", "y"}, strings.ToLower(answer)):
		_, err = undo(ctx, g)
		g.tell()
		round.Follow()
	}
	return err
}
