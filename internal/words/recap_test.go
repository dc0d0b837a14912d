package words_test

import (
	"slices"
	"strings"
	"testing"

	"dominoes/internal/testkit/matchtest"
	"dominoes/internal/words"
	"dominoes/rules"
)

func isPass(m rules.Move) bool { return m == rules.PassMove() }

func TestARecapTellsWhatTouchesAPlayerFirst(t *testing.T) {
	const trains = "hand 6-1 2-1 3-2 4-3 0-0 4-4; hand 6-5 5-5 4-0 1-1 2-0 3-3; boneyard 1-0 2-2; moves "
	for _, test := range []struct{ name, game, options, round, yours, others string }{
		{
			"a long run", "mexican-train", "set=6 hand=6 start=chain engine=descending", trains + "6-1@1 2-1@1 3-2@1 4-3@1 done",
			"", "Ada played 4 tiles on their own train, ending with 4-3.",
		},
		{
			"a short run, and the double that it leaves", "mexican-train", "set=6 hand=6 start=chain engine=descending", trains + "6-1@1 2-1@1 done 6-5@2 5-5@2 draw pass",
			"The 5-5 on Grace's train must be covered.", "Grace played 6-5 and 5-5 on their own train. Grace drew a tile, passed and took a marker.",
		},
		{
			"a draw and its tile", "draw", "hand=2", "hand 6-6 0-0; hand 4-2 3-3; boneyard 6-1; moves 6-6 draw 6-1",
			"", "Grace drew a tile and played 6-1 on the 6-6.",
		},
		{
			"a pass made without the keyboard", "block", "hand=4", "hand 6-6 6-5 5-4 0-0; hand 6-1 4-2 2-2 3-3; moves 6-6 6-1 6-5 pass 5-4",
			"You passed.", "Ada played 6-5 on the 6-6. Ada played 5-4 on the 5.",
		},
	} {
		t.Run(test.name, func(t *testing.T) {
			view := play(t, test.game, test.options, test.round).View(rules.NoSeat)
			recap := words.NewRecap(view, onlooker, isPass)
			if yours, others := strings.Join(recap.Yours, " "), strings.Join(recap.Others, " "); yours != test.yours || !strings.HasSuffix(others, test.others) {
				t.Errorf("the recap is %q, and then %q", yours, others)
			}
		})
	}
}

func TestARecapHasEveryTileOnYourTrainAndNoneThatYouSaw(t *testing.T) {
	onYours := 0
	for seed := range uint64(6) {
		for m := range matchtest.Positions(t, matchtest.Options(t, rules.MexicanTrain, 4), seed) {
			view, seat := m.View(rules.NoSeat), m.Turn()
			if view.Over() {
				continue
			}
			recap, seen := words.NewRecap(view, onlooker, isPass), false
			yours, all := strings.Join(recap.Yours, " "), strings.Join(slices.Concat(recap.Yours, recap.Others), " ")
			for _, step := range slices.Backward(view.Steps()) {
				seen = seen || step.Seat == seat && step.Move != rules.PassMove()
				if step.Move.Kind() != rules.KindTrain || step.Move.Tile().IsDouble() {
					continue
				}
				tile := " " + step.Move.Tile().String() + " "
				if times := strings.Count(all, tile); times > 1 || seen && times > 0 {
					t.Fatalf("%v is told again in %q", step.Move, all)
				}
				if !seen && step.Move.Train() == rules.TrainOf(seat) {
					if onYours++; !strings.Contains(yours, tile) || !strings.Contains(yours, "on your train") {
						t.Fatalf("%v is not in %q", step.Move, yours)
					}
				}
			}
		}
	}
	if onYours == 0 {
		t.Error("nobody played on another's train")
	}
}

func TestACountShowsItsDoublesAsTiles(t *testing.T) {
	view := play(t, "five-up", "hand=3", "hand 3-3 5-5 6-1; hand 4-3 6-6 0-0; moves 3-3 4-3").View(0)
	if told := strings.Join(onlooker.Events(view.History()), " "); !strings.HasSuffix(told, "([3|3] + 4 = 10).") {
		t.Errorf("the log is %q", told)
	}
	if got := words.Ends(rules.Counted{Terms: []int{6, 6, 0}, Doubles: []rules.Tile{rules.NewTile(3, 3), rules.NewTile(0, 0)}}); got != "[3|3] + 6 + [0|0] = 12" {
		t.Errorf("the count is %q", got)
	}
}
