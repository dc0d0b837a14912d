package plain_test

import (
	"slices"
	"strings"
	"testing"

	"dominoes/internal/coach/idea"
	"dominoes/internal/lesson"
	"dominoes/internal/plain"
	"dominoes/internal/store"
	"dominoes/internal/study"
	"dominoes/internal/testkit/lessontest"
)

// learn takes a course with some answers, which have semicolons between them, and returns
// all that was said.
func learn(t *testing.T, courses study.Library, st *store.Store, name, answers string, names ...string) string {
	t.Helper()
	var out strings.Builder
	console := plain.NewConsole(strings.NewReader(strings.ReplaceAll(answers, ";", "\n")+"\n"), &out)
	if err := console.Learn(t.Context(), courses, st, store.Settings{Names: names}, name); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func learnSample(t *testing.T, name, answers string) string {
	t.Helper()
	return learn(t, lessontest.Courses, store.At(t.TempDir(), t.TempDir()), name, answers)
}

func wantNone(t *testing.T, said string, words ...string) {
	t.Helper()
	for _, w := range words {
		if strings.Contains(said, w) {
			t.Errorf("%q is said:\n%s", w, said)
		}
	}
}

// solve returns the moves and answers that take a step to its end.
func solve(step *lesson.Step) (answers []string) {
	for run := step.Start(); run.Phase() != lesson.Done; {
		run.Help()
		switch _, move := run.Help(); run.Phase() {
		case lesson.Acting:
			answers = append(answers, move.String())
			run.Try(move)
		case lesson.Asking:
			answers = append(answers, run.Solution())
			run.Answer(run.Solution())
		default:
			_ = run.GoOn() // The courses' own tests find a fault.
		}
	}
	return answers
}

func TestEveryStepCanBeDoneInLinesOfText(t *testing.T) {
	courses, _ := lesson.Courses()
	for _, course := range courses {
		t.Run(course.Name, func(t *testing.T) {
			var answers, want []string
			for _, step := range course.Steps {
				for _, answer := range solve(step) {
					answers = append(answers, "hint", answer)
				}
				answers, want = append(answers, ""), append(want, step.Title, "Press Enter to go on")
			}
			said := learn(t, lesson.Courses, store.At("", ""), course.Name, ";"+strings.Join(answers, ";"))
			wantInOrder(t, said, want...)
		})
	}
}

func TestBeginningAgainAfterAHintEarnsNoStarInALessonOnAnIdea(t *testing.T) {
	var out strings.Builder
	for _, i := range idea.All() {
		var answers []string
		course, index, _ := lesson.ForIdea(i, nil)
		for p := (study.Part{Course: course, Index: index}); p.IsOn(i); p = p.Next() {
			answers = slices.Concat(answers, []string{"hint", "again"}, solve(p.Step()), []string{""})
		}
		console := plain.NewConsole(strings.NewReader(strings.Join(answers, "\n")+"\n"), &out)
		if err := console.Lesson(store.At("", ""), store.Settings{}, i); err != nil {
			t.Fatal(err)
		}
	}
	if said := out.String(); strings.Contains(said, "a star!") || !strings.Contains(said, "For its star") {
		t.Errorf("of the puzzles, %d earn a star and %d do not", strings.Count(said, "a star!"), strings.Count(said, "For its star"))
	}
}

func TestAWrongMoveIsExplainedAndTakenBack(t *testing.T) {
	said := learnSample(t, "five-up", ";5-3;9;6-1;hint;hint;2|4")
	wantInOrder(t, said, "Step 1 of 5. Add up the ends.", "Your hand: 6-1 2-0 4-2 5-3", "Noor led 6-2. Make the count 10.\n", "Marked: 6-2",
		"5-3 has no 2 or 6", "Type a number from 1 to 3", "That counts 3.", "taken back", "Keep the 6.", "Type 4-2@6-2.", "for 2 points", "Done!")
	wantNone(t, said, "arrow", "it counts")
}

func TestAQuestionIsAskedWithoutItsAnswer(t *testing.T) {
	said := learnSample(t, "five-up", "2;14;4;6-0;3-4, 2-3;;noor;me;2")
	wantInOrder(t, said, "On the table: 5-3, 5-5 against 5-3, 5-1 against 5-5.", "What is the count?", "Not 14. The double", "Right: 4.",
		"Choose from: 3-2, 4-3, 6-0.", "There is no 6", "Right: 3-2 and 4-3.",
		"Noor's hand: 6-6", "Choose from: 1) You, 2) Noor, Nobody.", "Not Noor.", "What does going out score?", "Right: 2.", "You went out.")
	wantNone(t, said, "= 4")

	said = learnSample(t, "skyscraper-win", ";2-3@c1c2;hint;hint")
	wantInOrder(t, said, "Marked: 3-2, c1 and c2.", "d1 shows 6, 1 high.", "Which cells are cut off?", "The answer is: d1.")
	wantNone(t, said, ", cut off", "is cut off", "Boneyard")

	said = learn(t, lesson.Courses, store.At("", ""), "concentration", "3;list;7")
	wantInOrder(t, said, "Face up: 5-3 on a1.", "How many pips must the second tile have?", "You begin on 40; Noor begins on 40.")
	wantNone(t, said, "has 4 pips")
}

func TestStarsAndProgressAreEachPersonsOwn(t *testing.T) {
	st := store.At(t.TempDir(), t.TempDir())
	wantInOrder(t, learn(t, lessontest.Courses, st, "five-up", "4;6-6;list;courses;kit;fiveup win;;6-2;again;6-6;;", "Mum", "Kit"),
		"a star!", "The biggest score (done, with a star)", "Mum is learning", "Five-Up: 1 of 5, 1 of 1 star", "Kit is learning", "1) Five-Up\n",
		"Learn: How to win at Five-Up", "For its star", "Taking the points.", "Course finished. You have done every lesson")
}

func TestTheTeacherOffersToTakeAMoveBackAndTheRoundIsKept(t *testing.T) {
	st := store.At(t.TempDir(), t.TempDir())
	wantInOrder(t, learn(t, lessontest.Courses, st, "five-up", "5;6-4;undo;6-6;quit"),
		"Now a real round.", "You played 6-4", "Wait!", "6-6", "Move taken back.", "You played 6-6", "Noor played 3-0", "Sam played 3-1", "The round is kept")
	wantInOrder(t, learn(t, lessontest.Courses, st, "five-up", "5;6-4"+strings.Repeat(";", 8)),
		"goes on from where you left it", "Rule: The round is over.", "You went out", "FIVE-UP FOR", "dominoes rules five-up --card",
		"Not finished yet. You won the guided round, with a second try at a move. You have done 1 of the 5 steps.")
}

func TestThePlainMenuLeadsToTheCourses(t *testing.T) {
	var out strings.Builder
	if err := plain.NewConsole(strings.NewReader("learn\nblok\n0\nBlock\nquit\n"), &out).Menu(t.Context(), store.At("", ""), store.Settings{}); err != nil {
		t.Fatal(err)
	}
	wantInOrder(t, out.String(), "Enter for The basics", "did you mean block?\n", "Type a number from 1", "Learn: Block.")
}
