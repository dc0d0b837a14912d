package tui

import (
	"image"
	"strings"
	"testing"
	"unicode"

	"dominoes/internal/lesson"
	"dominoes/internal/render"
	"dominoes/internal/store"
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

// completeWhole takes help with each move of a step, and knows what to expect from a
// run of it that it keeps level with the screen's.
func (d *driver) completeWhole(run *lesson.Run) {
	d.tb.Helper()
	for {
		phase := run.Phase()
		if phase != lesson.Watching {
			d.wantWhole(run.Words())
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
	for _, course := range courses {
		t.Run(course.Name, func(t *testing.T) {
			d := drive(t, tempStore(t), Learn(course.Name))
			d.press("enter")
			for _, step := range course.Steps {
				d.completeWhole(step.Start())
			}
			d.want("guided round")
		})
	}
}

func TestAWrongMoveIsAnsweredAndTriedAgain(t *testing.T) {
	d := drive(t, tempStore(t), Learn("five-up"))
	d.press("down enter right right right enter")
	d.want("5-3 has no 2 or 6")
	d.press("right enter")
	d.want("so the count is 3", "try again")
	d.press("enter enter")
	d.want("so the count is 3")
	d.press("space t")
	d.want("Make it 10", "Keep the 6")
	d.press(":")
	d.write("2|4")
	d.press("enter")
	d.want("6 + 4 = 10, for 2 points", "Done!")
}

func TestStepsCanBeSkippedRepeatedAndGoneBackTo(t *testing.T) {
	d := drive(t, tempStore(t), Learn("block"))
	d.press("enter p n n")
	d.want("3/11")
	d.press("p t t enter")
	d.want("2/11", "Done!")
	d.press("u")
	d.want("2/11", "Your move.")
	d.press("esc")
	d.want("> 1 Who starts 2 No doubles done 3")
	d.press("enter n n n esc")
	d.want("> 4")
	d.press("esc")
	d.want("1 of 11")
	d.press("esc")
	d.want("Statistics")
}

func TestProgressIsRemembered(t *testing.T) {
	st := tempStore(t)
	drive(t, st, Learn(lesson.Basics)).press("enter t t enter")
	d := drive(t, st, Learn(""))
	d.want("1 of 9")
	d.press("enter")
	d.want("Tiles and pips done > 2 Doubles")
}

func TestTheWalkthroughGoesOnWithoutAPlaceForProgress(t *testing.T) {
	st, _ := blockedStore(t)
	d := drive(t, st, Learn(lesson.Basics))
	d.press("enter t t enter")
	d.want("Done!", "not saving")
	d.press("esc")
	d.want("Progress is not being kept", "Tiles and pips done")
}

func TestAStepCanBeDoneWithTheMouse(t *testing.T) {
	d := drive(t, tempStore(t), Learn(""))
	d.clickOn("Mexican Train")
	d.clickOn("Your own train")
	for _, kind := range []render.HitKind{render.HitTile, render.HitPlace} {
		d.screen()
		for _, hit := range d.frame().Hits {
			if hit.Kind == kind && (hit.Tile == rules.NewTile(9, 4) && kind == render.HitTile || hit.Move.String() == "9-4@1") {
				d.click(hit.Rect.Min)
				break
			}
		}
	}
	d.want("Noor has started a train too")
	d.clickOn("help")
	d.clickOn("help")
	d.clickOn("enter play")
	d.clickOn("Done!")
	d.want("3/13")
}

func TestTheGuidedRoundHoldsTheBotWhileARuleIsNamed(t *testing.T) {
	st := tempStore(t)
	d := drive(t, st, Learn("block"))
	d.press("end enter")
	d.want("Now a real round")
	d.press("enter")
	d.press("r esc")
	d.want("The highest double leads", "Press Space")
	d.wantNo("Noor played")
	d.press("space")
	d.want("Each tile must match", "Noor played")
	for keys := 0; !d.shows("Well played") && keys < 100; keys++ {
		d.press("enter space")
	}
	d.want("You know how to play Block")
	d.press("enter")
	if d.want("Deal"); d.shows("Learn first") {
		t.Error("the course is offered to someone who has just finished it")
	}
	if saves, _ := st.List(); len(saves) > 0 {
		t.Errorf("the guided round was saved: %v", saves)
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
	d.press("esc t t enter esc esc")
	d.want("> Cuban", "1 of 5", "what differs from Block")
	if progress, err := store.ProgressOf(st, "").Load(); err != nil || !progress.IsDone("cuban", "nines") || len(progress.Done) != 1 {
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
	for _, keys := range []string{"", "enter", "enter enter", "enter enter t t enter", "enter end enter", "enter enter r"} {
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
