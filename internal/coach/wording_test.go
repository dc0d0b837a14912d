package coach

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"dominoes/internal/coach/idea"
	"dominoes/internal/player"
	"dominoes/internal/words"
	"dominoes/rules"
)

// lockedOut is a round of partnership Block in which Noor may play 5-5, or block with 5-3.
const lockedOut = "seat human Grace\nseat human Kai\nround\n" +
	"hand 4-0 5-1 6-6 3-2 6-1 4-3 2-1\nhand 3-1 6-3 6-2 5-3 6-5 2-0 5-5\nhand 1-1 1-0 4-2 3-0 6-0 4-4 2-2\nhand 5-2 4-1 6-4 0-0 3-3 5-0 5-4\n" +
	"moves 6-6 6-3@6-6 3-0@6-3 5-0@3-0 5-1@5-0 3-1@5-1 6-0@6-6 3-3@3-1 4-3@3-3 2-0@6-0 4-2@4-3 5-2@2-0 3-2@4-2"

// like makes a pattern of some words, in which # is any figure and … any words.
func like(words string) *regexp.Regexp {
	return regexp.MustCompile("^" + strings.NewReplacer("#", `[\d.]+`, "…", ".*").Replace(regexp.QuoteMeta(words)) + "$")
}

func TestAReviewSaysFirstThatTheMoveMadeBlockedAndLost(t *testing.T) {
	r := read(t, "block", "rules teams=yes\n"+lockedOut)
	v := r.Match.View(1)
	d, err := Judge(t.Context(), v, rules.JoinMove(rules.NewTile(5, 3), rules.NewTile(5, 2)), everyone)
	want := like("Your 5-3 on the 5 blocks the round and loses the count 9#% of the time, about 5# to 3# (you hold 29). " +
		"Better to play 5-5 on the 5 (counting before a block): it keeps the round open. Your side wins the round more often " +
		"(#% against #%).")
	if err != nil || !d.IsFault() || !want.MatchString(d.Advice) || !slices.Equal(d.Ideas, []idea.Idea{idea.CountingTheBlock}) {
		t.Errorf("it is graded %+v (%v)", d, err)
	}
}

func TestTipsInFull(t *testing.T) {
	for _, c := range []struct{ name, game, lines, want string }{
		{
			"a block that is declined", "block", "rules teams=yes\n" + lockedOut,
			"Play 5-5 on the 5… 5-3 on the 5 blocks the round and loses the count 9#% of the time, about 5# to 3# (you hold 29).",
		},
		{
			"a block between single hands", "block", "rules teams=yes lock=hand\n" + lockedOut,
			"… 5-3 on the 5 blocks the round and loses the count #% of the time, about 2# to 1# (you hold 29).",
		},
		{
			"a block against the next player", "block", "rules teams=yes lock=closer\n" + lockedOut,
			"… 5-3 on the 5 blocks the round and loses the count, about 29 to 1#.",
		},
		{
			"points", "five-up", "rules hand=3 points=five\nround\nhand 6-2 5-5 3-1\nhand 4-2 6-6 2-0\nlead 1\nmoves 6-2",
			"Play 4-2 on the 2 (taking the points): it scores 10 with a count of 10, while 6-6 on the 6 scores nothing.",
		},
		{
			"best play", "block", "rules hand=14\nround\nhand 6-6 6-5 6-4 6-3 6-2 6-1 5-5 5-4 5-3 5-2 5-1 4-4 4-3 0-0\nhand 6-0 5-0 4-0 3-0 2-0 1-0 4-2 4-1 3-3 3-2 3-1 2-2 2-1 1-1\nmoves 6-6 6-0",
			"Play 6-3 on the 6-6: with best play you go out and gain 6; after 0-0 on the 0, the round is blocked and you gain nothing.",
		},
		{
			"one tile for like ends", "block", "rules hand=4\nround\nhand 6-6 3-2 3-0 1-1\nhand 6-2 6-3 5-0 4-4\nmoves 6-6 6-2 3-2 6-3@6-6",
			"Play 3-0 on the 3: only that tile fits, and each place for it comes to the same thing.",
		},
		{
			"equal moves", "block", "rules hand=3 score=round\nround\nhand 6-6 1-1 2-2\nhand 6-5 6-4 0-0\nmoves 6-6",
			"Play 6-5 on the 6-6, though 6-4 on the 6-6 is about as good.",
		},
		{
			"a forced draw", "chicken-foot", "rules hand=4 arms=2\nround\nhand 9-9 9-5 0-0 5-3\nhand 9-0 5-1 7-2 8-4\nmoves 9-9 9-0 9-5 5-1 0-0",
			"Draw a tile: you have no 0, so it is your only move.",
		},
		{
			"a known pair", "concentration", "round\ngrid 6-1 0-0 3-2\nmoves a1 b1 c1",
			"Turn up a1 (a known pair): it is the 6-1, and makes 12 with the 3-2 on c1.",
		},
	} {
		m := read(t, c.game, c.lines).Match
		tip, err := Hint(t.Context(), player.Expert, m.View(m.Turn()), 1)
		if got := tip.Text.In(words.SpeakingTo(m.Turn(), everyone)); err != nil || !like(c.want).MatchString(got) {
			t.Errorf("%s: the tip is\n%q (%v), want\n%q", c.name, got, err, c.want)
		}
	}
}
