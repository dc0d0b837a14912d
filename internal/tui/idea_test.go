package tui

import (
	"testing"

	"dominoes/internal/coach/idea"
	"dominoes/internal/player"
	"dominoes/internal/testkit/recordtest"
)

// canBlock is a round that Ada is sure to win by blocking it with 6-1 on the 6.
const canBlock = "game block; rules hand=6; " + againstBot +
	"round; hand 2-1 3-1 4-0 5-1 2-0 6-1; hand 1-1 3-2 4-1 1-0 6-5 6-4; moves 1-1 2-1 3-2 3-1@3-2 4-1@3-1 4-0 1-0@4-0 5-1@1-0 6-5"

// visitLesson takes the key to the lesson on counting, and comes back to the screen as it was.
func (d *driver) visitLesson() {
	d.tb.Helper()
	d.want("i lesson on this")
	before := d.screen()
	d.press("i")
	d.want("Count before you block")
	if d.press("esc"); d.screen() != before {
		d.tb.Errorf("the screen was\n%s\nand is\n%s", before, d.screen())
	}
}

func TestATipLeadsToItsLessonAndBack(t *testing.T) {
	d := driveTable(t, canBlock)
	d.press("i")
	d.wantNo("lesson")
	d.press("t")
	d.visitLesson()
}

func TestAReviewLeadsToItsLessonAndBack(t *testing.T) {
	d := drive(t, tempStore(t), Review(recordtest.Fixture(t, canBlock+" 6-1@1-1 6-4@6-5"), player.Expert))
	for i := 0; !d.shows(idea.CountingTheBlock.Title()) && i < 5; i++ {
		d.press("down")
	}
	d.visitLesson()
	d.press("enter")
	d.visitLesson()
	d.press("left")
	d.wantNo("lesson")
}

func TestAPuzzleLeadsToItsLessonWhoseEndLeadsBack(t *testing.T) {
	d := driveToMistake(t)
	d.press("i")
	d.wantNo("lesson")
	d.press("t down enter i")
	d.want("Take the points")
	d.press("n")
	d.want("Here is the answer.")
}
