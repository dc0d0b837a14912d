package tui

import (
	"image"
	"slices"
	"testing"

	tea "github.com/charmbracelet/bubbletea"

	"dominoes/internal/render"
	"dominoes/internal/terminal"
)

// Ada could have led 5-0 for the match.
const thrownAway = "game five-up; rules hand=2; " + againstBot + "scores 60 60; round; hand 5-0 6-3; hand 4-3 1-1; moves 6-3 4-3"

func TestAReviewOpensItsCostliestMomentWithTheBetterMove(t *testing.T) {
	d := driveTable(t, thrownAway)
	d.want("The match is over", "v review")
	d.press("v")
	d.want("Review of the match", "Costliest moments", "Ada chose to lead 6-3", "Better to lead 5-0")
	for _, window := range []image.Point{{4, 1}, {40, 12}, {200, 60}, {80, 24}} {
		d.resize(window.X, window.Y)
		d.wantFit()
	}
	d.clickOn("Ada chose")
	d.want("Replay: Five-Up", "Better to lead 5-0")
	if !slices.ContainsFunc(d.frame().Hits, func(h render.Hit) bool { return h.Kind == render.HitPlace && h.Move.String() == "5-0" }) {
		t.Errorf("5-0 is not shown in place:\n%s", d.screen())
	}
	d.press("esc esc")
	d.want("The match is over")
}

func TestAReviewShowsProgressAndCanBeCancelled(t *testing.T) {
	d := driveTable(t, thrownAway)
	_, cmd := d.app.Update(terminal.Key('v'))
	work := cmd().(tea.BatchMsg)
	report := work[0]()
	d.run(work[1])
	d.want("0 of 1 decision", "esc cancel")
	d.press("esc")
	d.send(report) // What was on its way is dropped.
	d.want("The match is over")
}

func TestAReviewIsOfferedAfterARoundAgainstBotsButNotBetweenPeople(t *testing.T) {
	const round = "round; hand 6-6 5-1; hand 6-5 4-4; moves 6-6 6-5 5-1"
	d := driveTable(t, "game block; rules hand=2; "+againstBot+round)
	d.press("v")
	d.want("Review of round 1", "Nobody had a choice")
	d = driveTable(t, "game block; rules hand=2; "+twoPeople+round)
	d.wantNo("review")
	d.press("v")
	d.want("waits for the end of the match")
}
