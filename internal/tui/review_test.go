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

// In this round with partners, Ada's 5-4 keeps a double that she is left with.
const keptDouble = "game block; rules teams=yes score=all rounds=1; seat human Ada; seat greedy Noor; seat greedy Otto; seat greedy Pia; round; " +
	"hand 2-0 2-1 3-0 3-3 5-4 5-5 6-1; hand 2-2 3-2 4-1 4-3 5-0 5-1 6-4; hand 1-0 4-0 4-2 6-2 6-3 6-5 6-6; hand 0-0 1-1 3-1 4-4 5-2 5-3 6-0; " +
	"moves 6-6 6-0@6-6 2-0@6-0 3-2@2-0 6-3@3-2 pass 6-1@6-3 5-1@6-1 6-5@5-1 pass pass 6-4@6-6 4-2@6-4 5-2@4-2 5-4@5-2 4-3@5-4 " +
	"6-2@6-5 5-3@4-3 2-1@6-2 4-1@2-1 4-0@4-1 0-0@4-0 3-0@0-0 5-0@5-3 1-0@5-0"

func TestAReviewExplainsItsFiguresAndShowsTheOpenHands(t *testing.T) {
	d := driveTable(t, keptDouble)
	d.press("v")
	d.press("tab") // for the players, where they do not fit under the chart
	for height := 24; height < 36; height++ {
		d.resize(80, height)
		d.want("Margin", "Loss: points given away per decision.", "Better to")
	}
	d.resize(60, 30)
	d.wantNo("Margin")
	d.want("Blunders", "Luck: the tiles favoured")
	d.resize(80, 24)
	d.press("enter")
	d.want("Replay", "esc back")
	d.wantNo("▐2│2▌")
	d.press("esc o enter")
	d.want("Replay", "points better to play 5-5 on the 5", "▐2│2▌")
	d.press("esc o")
	d.want("Costliest moments")
}
