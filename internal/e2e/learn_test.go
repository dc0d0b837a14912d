//go:build unix

package e2e_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"dominoes/internal/lesson"
	"dominoes/internal/study"
	"dominoes/internal/testkit/matchtest"
	"dominoes/internal/testkit/ptytest"
	"dominoes/internal/testkit/subtest"
	"dominoes/rules"
)

// playedOut has the courses whose guided rounds are played to the end here. The teacher
// weighs each move, so the rest are left to make lessons.
var playedOut = []string{lesson.Basics, "concentration", "chicken-foot"}

func courseNamed(t *testing.T, name string) *lesson.Course {
	t.Helper()
	all, err := lesson.Courses()
	if err != nil {
		t.Fatal(err)
	}
	return all[slices.IndexFunc(all, func(c *lesson.Course) bool { return c.Name == name })]
}

func TestEveryCourseIsCompletedInTheSmallestWindow(t *testing.T) {
	all, err := lesson.Courses()
	if err != nil {
		t.Fatal(err)
	}
	courses := map[string]*lesson.Course{}
	for _, course := range matchtest.Sweep(all) {
		courses[course.Name] = course
	}
	subtest.Together(t, courses, func(t *testing.T, course *lesson.Course) {
		home := stillHome(t, `pace = "instant"`)
		term := ptytest.Start(t, ptytest.Config{Home: home}, "learn", course.Name)
		term.WaitFor("Learn: " + course.Title)
		term.Send(ptytest.Enter)
		for i, step := range course.Steps {
			number, of := study.Part{Course: course, Index: i}.Place()
			completeStep(t, term, fmt.Sprintf("%d/%d", number, of), step)
		}
		closing, standing := "Course finished", "finished"
		switch {
		case course.Guided == nil:
		case slices.Contains(playedOut, course.Name):
			completeGuidedRound(term, course.Guided)
		default:
			awaitWords(term, course.Guided.Opening)
			term.Send(ptytest.Esc)
			term.WaitFor("Skip to the end")
			term.Send("k", "k", ptytest.Enter)
			closing, standing = "Not finished yet", fmt.Sprintf("%d of %d", len(course.Steps), len(course.Steps)+1)
		}
		term.WaitFor(study.CardOf(course).Title())
		for !strings.Contains(term.Screen(), closing) {
			pressAfresh(term, ptytest.Space)
		}
		term.WaitFor(closing, "Play a match")
		term.Send(ptytest.CtrlC)
		exits(t, term, 0)
		term = ptytest.Start(t, ptytest.Config{Home: home}, "learn", course.Name)
		term.WaitFor("Learn: " + course.Title)
		term.Send(ptytest.Esc)
		term.WaitFor(standing)
	})
}

var unspelled = regexp.MustCompile(`[^\pL\d]+`)

// awaitWords waits for all of some words, however they are wrapped and styled,
// beside a table that nothing hides.
func awaitWords(term *ptytest.Terminal, texts ...string) {
	screen := term.WaitUntil(fmt.Sprintf("the words %q", texts), func(screen string) bool {
		spelled := unspelled.ReplaceAllString(screen, "")
		return !slices.ContainsFunc(texts, func(text string) bool {
			return !strings.Contains(spelled, unspelled.ReplaceAllString(text, ""))
		})
	})
	if strings.Contains(helpBar(screen), "see table") {
		term.Fatalf("the table is hidden")
	}
}

// completeStep takes help with each move, and knows what to expect from a run of
// the step that it keeps level with the program's.
func completeStep(t *testing.T, term *ptytest.Terminal, number string, step *lesson.Step) {
	t.Helper()
	for run := step.Start(); ; {
		phase := run.Phase()
		if phase != lesson.Watching {
			awaitWords(term, number, step.Title, run.Words())
		}
		switch phase {
		case lesson.Acting:
			run.Help()
			_, move := run.Help()
			run.Try(move)
			term.Send("t", "t", ptytest.Enter)
			continue
		case lesson.Asking:
			run.Answer(run.Solution())
			term.Send("t", "t", ptytest.Enter)
			continue
		case lesson.Reading:
			term.Send(afresh(ptytest.Space))
		case lesson.Done:
			term.Send(afresh(ptytest.Space))
			return
		}
		if err := run.GoOn(); err != nil {
			t.Fatal(err)
		}
	}
}

func completeGuidedRound(term *ptytest.Terminal, guided *lesson.Guided) {
	awaitWords(term, guided.Opening)
	deal := guided.Start()
	const mostKeys = 500
	for range mostKeys {
		bar := awaitPerson(term)
		_, cell, onGrid := strings.Cut(bar, "turn up ")
		switch screen := term.Screen(); {
		case strings.Contains(screen, "to go on with the course"):
			term.Send(afresh(ptytest.Space))
			return
		case strings.Contains(screen, "The match is over") && !strings.Contains(screen, "Space to"):
			term.WaitFor("Space to") // The teacher is weighing the last move.
		case strings.Contains(bar, barShowing):
			pressAfresh(term, ptytest.Space)
		case onGrid:
			takePair(term, deal.Match, strings.Fields(cell)[0])
		default:
			pressAfresh(term, ptytest.Enter)
		}
	}
	term.Fatalf("the guided round is not over after %d keys", mostKeys)
}

// takePair turns up a cell, and then peeks at the deal for a partner that nobody
// has taken. It plays on when the teacher knows of a better cell.
func takePair(term *ptytest.Terminal, deal *rules.Match, cell string) {
	first, _ := rules.ParseMove(cell)
	term.Send(cell)
	const objection = "Space to play on"
	if strings.Contains(term.WaitUntil("the first tile", func(screen string) bool {
		return strings.Contains(screen, " on "+cell+":") || strings.Contains(screen, objection)
	}), objection) {
		pressAfresh(term, ptytest.Space)
		term.WaitFor(" on " + cell + ":")
	}
	for _, second := range deal.Legal() {
		r := deal.Round()
		r.Apply(first)
		if _, err := r.Play(second); err != nil || r.Played().IsEmpty() {
			continue
		}
		term.Send(second.String())
		screen := term.WaitUntil("a second tile", func(screen string) bool {
			return strings.Contains(screen, second.String()+" has been taken") || strings.Contains(helpBar(screen), barShowing)
		})
		if strings.Contains(helpBar(screen), barShowing) {
			return
		}
	}
}

func TestTheRulesScrollOnATerminal(t *testing.T) {
	t.Parallel()
	term := ptytest.Start(t, ptytest.Config{}, "rules", "Five Up")
	term.WaitFor("Five-Up", "Setting up")
	term.Send(ptytest.Space)
	term.WaitFor("The count")
	term.Send("q")
	exits(t, term, 0)
}

func TestACourseIsTakenInLinesOfText(t *testing.T) {
	t.Parallel()
	home, course := hastyHome(t), courseNamed(t, lesson.Basics)
	term := ptytest.Start(t, ptytest.Config{Home: home}, "learn", "basics", "--plain")
	term.WaitFor("Choose a step")
	term.Send(fmt.Sprint(len(course.Steps)+1), ptytest.Enter)
	term.WaitFor("Your move")
	const enough = 60 // answers, for a short round and the teacher's questions
	term.Send(strings.Repeat("1\r", enough), "quit\r")
	exits(t, term, 0)
	for _, want := range []string{"Rule: ", "dominoes rules basics --card", "the guided round", "Not finished yet"} {
		if said := term.Output(); !strings.Contains(said, want) || strings.Contains(said, "\x1b[2J") {
			t.Fatalf("%q is missing, or a screen was drawn:\n%s", want, said)
		}
	}
	term = ptytest.Start(t, ptytest.Config{Home: home}, "learn", "basics")
	term.WaitFor("Learn: The basics")
	term.Send(ptytest.Esc)
	term.WaitFor(fmt.Sprintf(" of %d", len(course.Steps)+1))
}
