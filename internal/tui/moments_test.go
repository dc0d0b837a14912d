package tui

import "testing"

func TestAHandOverTellsOnlyWhatIsNew(t *testing.T) {
	d := driveTable(t, "game block; rules hand=4; "+twoPeople+"round; hand 6-6 6-5 5-4 0-0; hand 6-1 4-2 2-2 3-3; moves 6-6 6-1 6-5 pass 5-4")
	d.want("Pass the keyboard to Grace", "You passed. Ada played 6-5 on the 6-6. Ada played 5-4 on the 5.")
	d.wantNo("led 6-6")
	d.wantNo("played 6-1")
}

func TestAMatchEndsWithAnOfferOfAnotherGame(t *testing.T) {
	d := driveTable(t, "game block; rules hand=2 target=8; "+twoPeople+"round; hand 6-6 5-1; hand 6-5 4-4; moves 6-6 6-5")
	d.press("g space enter")
	d.want("The match is over", "Press n to play again, or g for another game with the same people.")
	d.press("g")
	d.want("Mexican Train", "Skyscraper")
}

func TestAChickenFootAndABigCountAreShoutedAtTheSeat(t *testing.T) {
	d := driveTable(t, "game five-up; rules hand=3; "+twoPeople+"round; hand 6-6 1-0 2-0; hand 6-3 4-4 2-2; moves 6-6 6-3")
	d.want("Fifteen!")
	d.resize(140, 42)
	d.want("Fifteen!")

	d = driveTable(t, "game chicken-foot; rules set=6 hand=3 arms=2; "+twoPeople+"round; hand 6-6 6-2 1-0; hand 6-3 2-2 4-0; moves 6-6 6-3 6-2 2-2")
	d.want("Grace 0 pts 1 tile Chicken foot!")
}
