package tui

import (
	"image"
	"testing"
)

// Ada could have gone out with 6-1 and then 5-1, and blocked the line instead.
const thrownAway = "game block; rules hand=3; " + againstBot +
	"round; hand 6-5 6-1 5-1; hand 6-6 1-0 0-0; moves 6-6 6-1 1-0 6-5 0-0"

func TestAReviewOpensItsCostliestMomentWithTheBetterMove(t *testing.T) {
	d := driveTable(t, thrownAway)
	d.want("Round 1 is over", "v review")
	d.press("v")
	d.want("Review of round 1", "Costliest moments", "Ada chose to play 6-1", "Better to play 6-5")
	for _, window := range []image.Point{{4, 1}, {40, 12}, {200, 60}, {80, 24}} {
		d.resize(window.X, window.Y)
		d.wantFit()
	}
	d.clickOn("Ada chose")
	d.want("Replay: Block", "Better to play 6-5")
	if ghost := d.app.top().(*replay).lesson.better.String(); ghost != "6-5@6-6" {
		t.Errorf("the move shown is %s", ghost)
	}
	d.press("esc esc")
	d.want("Round 1 is over")
}

func TestAReviewShowsProgressAndCanBeCancelled(t *testing.T) {
	d := driveTable(t, thrownAway)
	_, listen := d.app.Update(keyOf(keyReview))
	_, listen = d.app.Update(listen())
	d.want("0 of ", "esc cancel")
	d.press("esc")
	d.run(listen) // What was on its way is dropped.
	d.want("Round 1 is over")
}
