package tui

import (
	"image"
	"testing"
	"time"
)

const twoHands = "game block; rules hand=2; " + twoPeople + "round; hand 6-6 5-1; hand 6-5 4-4"

func TestAHeldSpaceNeverGoesOnToShowAHand(t *testing.T) {
	d := driveTable(t, twoHands+"; moves 6-6 6-5 5-1")
	d.press("space")
	d.gap = 660 * time.Millisecond // A held key waits before it repeats.
	d.press("space")
	d.gap = 30 * time.Millisecond
	for range 500 {
		d.press("space")
	}
	d.want("round 2", "Pass the keyboard", "pressed twice")
	d.gap = repeatGap
	d.press("space")
	d.wantNo("Pass the keyboard")
}

func TestSomeoneWhoKeepsTappingGetsThroughInTheEnd(t *testing.T) {
	d := driveTable(t, twoHands+"; moves 6-6 6-5 5-1")
	d.gap = patience / 6
	d.press("space space space space space space")
	d.want("Pass the keyboard")
	d.press("space")
	d.wantNo("Pass the keyboard")
}

func TestQuickPressesThatAreNoRepeatsAllAct(t *testing.T) {
	d := driveTable(t, twoHands)
	d.gap = time.Millisecond
	d.press("space enter space enter space enter space")
	d.want("round 2")

	alone := driveTable(t, twoEnds)
	alone.gap = time.Millisecond
	alone.press("enter enter enter")
	if moves := alone.played().Match.Log()[0].Moves; len(moves) < 6 {
		t.Errorf("against a bot, three presses made %v", moves)
	}
}

func TestEnterAfterAPlacesKeyDoesNotMoveForTheNextPerson(t *testing.T) {
	d := driveTable(t, "game block; rules hand=3; "+twoPeople+"open 1 2; round; hand 6-6 6-1 2-2; hand 6-5 4-4 3-3; moves 6-6")
	d.gap = 300 * time.Millisecond
	d.press("1 enter")
	d.wantMoves("6-6 6-5@6-6")
}

func TestADoubleClickOnAMenuDoesNotChooseFromTheNext(t *testing.T) {
	d := driveTable(t, "game mexican-train; rules hand=1; "+twoPeople+"seat human Cy; seat human Di; seat human Eve; "+
		"round; hand 12-12; hand 1-0; hand 2-0; hand 3-0; hand 4-0")
	d.press("esc")
	d.clickOn("Players")
	d.click(image.Pt(5, 6))
	d.gap = 250 * time.Millisecond
	d.click(image.Pt(5, 6))
	d.want("Seat 5", "Give the seat to an easy bot")
}

func TestASecondClickAnywhereOnAHandOverShowsNoHand(t *testing.T) {
	d := driveTable(t, twoHands)
	d.press("space")
	d.clickOn("enter play")
	d.gap = 300 * time.Millisecond
	d.clickOn("nobody else")
	d.want("Pass the keyboard to Grace")
}

func TestARepeatedRematchSkipsNoResult(t *testing.T) {
	d := driveTable(t, "game block; rules hand=1 rounds=1; seat greedy Noor; seat greedy Otto; round; hand 6-6; hand 1-0")
	d.press("n")
	d.gap = 300 * time.Millisecond
	d.press("n")
	d.want("The match is over", "pressed twice")
}

func TestNothingIsSaidOfASaveThatMayHaveBeenDeletedSince(t *testing.T) {
	d := drive(t, storeWith(t, twoEnds), Menu())
	d.press("enter esc")
	if d.clickOn("Main menu"); d.routes.farewell != "" {
		t.Errorf("on leaving, it would say %q", d.routes.farewell)
	}
}
