package tui

import (
	"flag"
	"fmt"
	"image"
	"strings"
	"testing"
	"unicode"

	"dominoes/internal/lesson"
	"dominoes/internal/render"
	"dominoes/internal/store"
	"dominoes/internal/testkit/lessontest"
	"dominoes/internal/testkit/matchtest"
	"dominoes/internal/tui/learn"
	"dominoes/internal/tui/widget"
	"dominoes/rules"
)

// wantWhole checks that a step shows some words uncut, and all of its table.
func (d *driver) wantWhole(words string) {
	d.tb.Helper()
	squeeze := func(s string) string {
		return strings.Map(func(r rune) rune {
			if unicode.IsLetter(r) || unicode.IsDigit(r) {
				return r
			}
			return -1
		}, s)
	}
	screen := d.screen()
	if f := d.frame(); !strings.Contains(squeeze(screen), squeeze(words)) || f.Covered || f.MaxScroll != (image.Point{}) {
		d.tb.Errorf("%q is cut, or hides the table:\n%s", words, screen)
	}
}

// wantOpenHands checks that every tile that a step turns face up can be seen.
func (d *driver) wantOpenHands(run *lesson.Run) {
	d.tb.Helper()
	for seat := range run.View().Options().Seats() {
		hand, _ := run.OpenHand(seat)
		for tile := range hand.All() {
			if seat != lesson.Learner && (!run.View().Over() || run.Question() != nil) && run.View().Options().Has(rules.TraitHands) {
				d.want(fmt.Sprintf("%d│%d", tile.High(), tile.Low()))
			}
		}
	}
}

// completeWhole takes help with each move of a step, and knows what to expect from a
// run of it that it keeps level with the screen's.
func (d *driver) completeWhole(run *lesson.Run) {
	d.tb.Helper()
	for {
		phase := run.Phase()
		if phase != lesson.Watching {
			d.wantWhole(run.Words())
			d.wantOpenHands(run)
			d.tb.Log("\n" + d.screen())
		}
		switch phase {
		case lesson.Acting:
			help, _ := run.Help()
			d.press("t")
			d.wantWhole(help)
			_, move := run.Help()
			run.Try(move)
			d.press("t enter")
			continue
		case lesson.Asking:
			help, _ := run.Help()
			d.press("t")
			d.wantWhole(help)
			run.Answer(run.Solution())
			d.press("t enter")
			continue
		case lesson.Reading:
			d.press("space")
		case lesson.Done:
			d.press("space")
			return
		}
		if err := run.GoOn(); err != nil {
			d.tb.Fatal(err)
		}
	}
}

func TestEveryStepFitsTheSmallestWindow(t *testing.T) {
	courses, err := lesson.Courses()
	if err != nil {
		t.Fatal(err)
	}
	for _, course := range matchtest.Sweep(courses) {
		t.Run(course.Name, func(t *testing.T) {
			d := drive(t, tempStore(t), Learn(course.Name))
			d.press("enter")
			for _, step := range course.Steps {
				d.completeWhole(step.Start())
			}
			if !d.shows("guided round") && !d.shows(course.Title) {
				t.Errorf("the steps end at:\n%s", d.screen())
			}
		})
	}
}

// learnSample opens a course of [lessontest], or with "" their list.
func learnSample(t *testing.T, st *store.Store, name string) *driver {
	t.Helper()
	return drive(t, st, func(r *routes) widget.Screen {
		links := r.learnLinks()
		links.Courses = lessontest.Courses
		return learn.New(r.window, r.Store, r.settings, links, name)
	})
}

// finishStep takes help with all that is left of a step.
func (d *driver) finishStep() {
	d.tb.Helper()
	for range 50 {
		switch {
		case d.shows("space next step"):
			return
		case d.shows("t help"):
			d.press("t t enter")
		default:
			d.press("space")
		}
	}
	d.tb.Fatalf("the step does not end:\n%s", d.screen())
}

func TestAWrongMoveIsAnsweredAndTriedAgain(t *testing.T) {
	d := learnSample(t, tempStore(t), "five-up")
	d.press("enter right right right enter")
	d.want("5-3 has no 2 or 6")
	d.press("right enter")
	d.want("That counts 3", "try again")
	d.press("enter")
	d.want("That counts 3", "Press Space to go on. Enter makes moves.")
	d.press("space t")
	d.want("Make the count 10. Use the arrow keys.", "Keep the 6")
	d.press("space")
	d.want("It is your move")
	d.press(":")
	d.write("2|4")
	d.press("enter")
	d.want("6 + 4 = 10, for 2 points", "Done!")
}

func TestAQuestionIsAskedOfATableThatDoesNotAnswerIt(t *testing.T) {
	d := learnSample(t, tempStore(t), "five-up")
	d.press("down enter")
	d.want("What is the count?", "Noor played 5-1")
	d.wantNo("= 4")
	d.press("enter")
	d.want("Type a number first.", "Type the number, then press Enter.")
	d.press("space")
	d.want("Answer the question first")
	d.press("1 4 enter")
	d.want("Not 14. The double is no longer an end.")
	d.press("9 backspace 4 enter")
	d.want("Right: 4.", "Which of your tiles fit?")
	d.wantNo("^")
	d.press("left enter")
	d.want("There is at least one. Look at each end.")
	d.press("left enter right right enter left enter")
	d.want("There is no 6 and no blank.")
	d.press("left enter right enter")
	d.want("Right so far, but there is more.")
	d.press("left left enter left left enter")
	d.want("Right:", "So much for that.")
}

func TestAQuestionAboutARoundHidesItsResult(t *testing.T) {
	d := learnSample(t, tempStore(t), "five-up")
	d.press("down down enter")
	d.want("Who has won the round?", "You 0 pts")
	d.wantNo("went out")
	d.clickOn("Nobody")
	d.want("Not nobody. Who has no tiles?")
	d.press("1 enter :")
	d.write("2")
	d.press("enter")
	d.want("Right: 2.", "went out")
}

func TestAStepOpensOnTheCellsThatItPointsAt(t *testing.T) {
	d := learnSample(t, tempStore(t), "skyscraper-win")
	d.press("enter enter enter")
	d.want("Which cells are cut off?")
	d.wantNo("╱")
	d.press("a 2 enter")
	d.want("Not a2.")
	d.press("a 2 left up up up enter down")
	d.want("d1✓", ">d2")
	d.wantNo("a2✓")
	d.clickOn(" b1 ")
	d.want(">b1✓")
	d.clickOn(">b1")
	d.clickOn(" done  ")
	d.want("Right: d1.", "╱")
}

func TestAPuzzleGivesNothingAwayAndAFirstTryEarnsAStar(t *testing.T) {
	st := tempStore(t)
	d := learnSample(t, st, "five-up")
	d.press("down down down enter enter")
	d.want("Choose first")
	d.wantNo("▲")
	d.press("right")
	d.want("Preview: play 6-6")
	d.wantNo("15")
	d.wantNo("points")
	d.press("right enter space u right enter")
	d.want("Solved! For its star")
	d.press("esc home down down down enter right enter")
	d.want("Solved! For its star")

	d = learnSample(t, st, "five-up")
	d.wantNo("done ★")
	d.press("down down down enter right enter")
	d.want("a star!")

	d = learnSample(t, st, "")
	d.want("1 of 5 ★")
	d.press("enter")
	d.want("The biggest score done ★")
}

func TestStepsCanBeSkippedRepeatedAndGoneBackTo(t *testing.T) {
	d := learnSample(t, tempStore(t), "five-up")
	d.press("enter p n n")
	d.want("3/5")
	d.press("p")
	d.finishStep()
	d.want("2/5", "Done!")
	d.press("u")
	d.want("2/5", "What is the count?")
	d.press("esc")
	d.want("> 1 Add up the ends 2 Count them done 3")
	d.press("enter n n n esc")
	d.want("> 4")
	d.press("esc")
	d.want("1 of 5")
	d.press("esc")
	d.want("Statistics")
}

func TestTheListSelectsWhatComesNext(t *testing.T) {
	st := tempStore(t)
	d := learnSample(t, st, "skyscraper-win")
	d.press("enter")
	d.finishStep()
	d.press("space")
	d.want("Cutting off", "space go on")
	d.press("space")
	d.want("Course finished")
	learnSample(t, st, "five-up").press("enter t t enter")

	d = learnSample(t, st, "")
	d.want("> Five-Up", "1 of 5", "finished")
	d.press("enter")
	d.want("Add up the ends done > 2 Count them")
}

func TestTheWalkthroughGoesOnWithoutAPlaceForProgress(t *testing.T) {
	st, _ := blockedStore(t)
	d := learnSample(t, st, "five-up")
	d.press("enter t t enter")
	d.want("Done!", "not saving")
	d.press("esc")
	d.want("Progress is not being kept", "Add up the ends done")
}

func TestAStepCanBeDoneWithTheMouse(t *testing.T) {
	d := learnSample(t, tempStore(t), "")
	d.clickOn("Five-Up")
	d.clickOn("The biggest score")
	for range 2 {
		d.want("Which tile scores the most?")
		for _, hit := range d.frame().Hits {
			if hit.Kind == render.HitTile && hit.Tile == rules.NewTile(6, 6) {
				d.click(hit.Rect.Min)
			}
		}
	}
	d.clickOn("a star!")
	d.want("guided round")
}

func TestTheKeysPageExplainsTheMarks(t *testing.T) {
	d := learnSample(t, tempStore(t), "five-up")
	d.press("enter ?")
	d.clickOn("marks")
	d.want("‹4› An open end", "★ A lesson or a tip points at this")
	d.press("esc")
	d.want("Make the count 10")
}

func TestTheTeacherSaysWhyAndOffersToTakeAMoveBack(t *testing.T) {
	d := learnSample(t, tempStore(t), "five-up")
	d.press("end up enter space right enter")
	d.want("You played 6-4", "Wait!", "6-6", "Press u to take it back")
	d.wantNo("Noor played")
	d.press("u")
	d.want("Move taken back", "You 0 pts 3 tiles")
	d.press("enter")
	d.wantNo("Wait!")
	d.want("Noor drew 4 tiles. Noor played 3-0 on the 3-3. Sam drew a tile. Sam played 3-1 on the 3-3. Your turn.")
}

// playOut ends a guided round with Enter and Space, and calls look at each of its screens.
func (d *driver) playOut(look func()) {
	d.tb.Helper()
	for range 500 {
		if look(); d.shows("to go on with the course") {
			d.press("space")
			return
		} else if d.shows("space ") {
			d.press("space")
		} else {
			d.press("enter")
		}
	}
	d.tb.Fatalf("the guided round does not end:\n%s", d.screen())
}

func TestTheGuidedRoundIsKeptAndStaysOutOfTheSaves(t *testing.T) {
	st := tempStore(t)
	d := learnSample(t, st, "five-up")
	d.press("end up enter space enter")
	d.want("boneyard 14")

	d = learnSample(t, st, "five-up")
	d.press("end up enter")
	d.want("goes on from where you left it", "boneyard 14")
	d.press("esc")
	d.clickOn("Start this round again")
	d.want("Now a real round", "boneyard 19")
	if saves, _ := st.List(); len(saves) > 0 {
		t.Errorf("the guided round is among the saves: %v", saves)
	}
}

func TestACourseEndsWithItsCardAndWordsThatAreTrue(t *testing.T) {
	d := learnSample(t, tempStore(t), "five-up")
	d.press("enter n n n n")
	d.playOut(func() {})
	d.want("Five-Up for", "DEAL", "MATCH")
	d.press("enter space")
	d.want("Not finished yet", "You won the guided round! You have done 1 of the 5 steps")
	d.wantNo("know how")
	d.press("enter")
	for range 4 {
		d.finishStep()
		d.press("space")
	}
	d.press("esc")
	d.clickOn("Skip to the end")
	d.press("space")
	d.want("Course finished", "you know how to play Five-Up", "0 of 1 star")
	d.press("enter")
	if d.want("Deal"); d.shows("Learn first") {
		t.Error("the course is offered to someone who has just finished it")
	}
}

var everyRound = flag.Bool("guided", false, "play every course's guided round on the screen, which takes some seconds")

func TestEveryGuidedRoundFitsTheSmallestWindow(t *testing.T) {
	courses, _ := lesson.Courses()
	for _, course := range courses {
		if course.Guided == nil || !*everyRound && course.Name != lesson.Basics {
			continue
		}
		t.Run(course.Name, func(t *testing.T) {
			d := drive(t, tempStore(t), Learn(course.Name))
			d.press("end up enter")
			d.playOut(func() {
				if t.Log("\n" + d.screen()); d.frame().Need != (image.Point{}) {
					t.Fatalf("the table does not fit")
				}
			})
		})
	}
}

func TestTheWalkthroughIsOfferedOnce(t *testing.T) {
	st := tempStore(t)
	d := drive(t, st, Menu())
	d.press("enter enter")
	d.want("> Deal")
	d.clickOn("Learn first")
	d.want("Learn: Skyscraper")

	d = drive(t, st, Menu())
	if d.press("enter enter"); d.shows("Learn first") {
		t.Error("it is offered twice")
	}
	d.press("esc down enter")
	d.want("New to Draw?")
}

func TestAPresetsCourseShowsItsRulesAndKeepsItsOwnProgress(t *testing.T) {
	st := tempStore(t)
	d := drive(t, st, Learn("cuban"))
	d.press("enter r")
	d.want("Cuban (page 1", "What differs")
	d.press("esc")
	d.finishStep()
	d.press("esc esc")
	d.want("> Cuban", "1 of ", "what differs from Block")
	if progress, err := store.ProgressOf(st, "").Load(); err != nil || len(progress.Done["cuban"]) != 1 || len(progress.Done) != 1 {
		t.Errorf("the progress is %v: %v", progress, err)
	}
}

func TestTheRulesAtTheTableAreThoseOfTheMatch(t *testing.T) {
	d := driveTable(t, "game draw; rules hand=2 draw=until; "+againstBot+"round; hand 6-6 1-0; hand 2-1 3-0")
	d.press("r")
	d.want("this match", "takes 2 tiles")
	d.press("space")
	d.want("draw until a tile fits")
}

func TestTheWalkthroughSurvivesAnyWindowAndHasAnASCIIForm(t *testing.T) {
	for _, keys := range []string{"", "enter", "enter enter", "enter enter t t enter", "enter end enter", "enter end up enter", "enter enter r"} {
		d := drive(t, tempStore(t), Learn(""))
		d.setTheme("ascii")
		d.press(keys)
		for _, size := range []image.Point{{0, 0}, {4, 1}, {1, 5}, {40, 12}, {200, 60}, {80, 24}} {
			d.resize(size.X, size.Y)
			rows := strings.Split(d.screen(), "\n")
			for _, row := range rows {
				if len(row) > size.X || len(rows) > max(size.Y, 1) { // In ASCII a byte is a column.
					t.Fatalf("after %q, at %v:\n%s", keys, size, d.screen())
				}
			}
		}
	}
}
