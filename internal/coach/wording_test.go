package coach_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"

	"dominoes/internal/bot"
	"dominoes/internal/coach"
	"dominoes/internal/player"
	"dominoes/internal/present"
	"dominoes/internal/text/styled"
	"dominoes/rules"
)

// These tests read the coach's findings as a player does, in present's words.

var everyone, wordy = coach.Everyone, coach.Wordy

// hint returns the expert's tip from an analysis, unless the move is forced.
func hint(t *testing.T, v *rules.View, a bot.Analysis) coach.Tip {
	t.Helper()
	if len(v.Legal()) > 1 {
		return coach.ExpertTip(v, a)
	}
	tip, err := coach.Hint(t.Context(), player.Expert, v, 0)
	if err != nil {
		t.Fatal(err)
	}
	return tip
}

// rate makes an analysis in which one move is clearly the best.
func rate(v *rules.View, best rules.Move) bot.Analysis {
	a := bot.Analysis{Moves: []bot.Rating{{Move: best}}}
	for _, m := range v.Legal() {
		if m != best {
			a.Moves = append(a.Moves, bot.Rating{Move: m, Value: -5, Loss: 5, Noise: 1})
		}
	}
	return a
}

func TestReasonsTellTheMoveFromTheOthers(t *testing.T) {
	for _, c := range []struct{ game, lines, move, want string }{
		{
			"five-up", "rules hand=3\nround\nhand 6-2 5-5 3-1\nhand 4-2 6-6 0-0\nmoves 6-2", "4-2@6-2",
			"Play 4-2 on the 2: it scores 2 with a count of 10. It also holds Ada's reply to 1 point at most.",
		},
		{
			"block", "rules hand=4 teams=yes\nseat human Grace\nseat human Kai\nround\nhand 6-6 3-4 4-2 0-0\nhand 6-4 3-3 2-2 1-1\n" +
				"hand 5-5 5-3 5-1 5-0\nhand 6-3 3-2 3-1 3-0\nmoves 6-6 6-4 pass 6-3", "4-2@6-4",
			"Play 4-2 on the 4: it helps your partner Grace, who has no 4s. It also leaves you 1 tile to fit the ends.",
		},
		{
			"block", "rules hand=5\nround\nhand 6-6 6-2 6-1 5-1 0-0\nhand 5-4 5-5 4-4 2-1 3-3\nmoves 6-6 pass 6-2 2-1", "6-1@2-1",
			"Play 6-1 on the 1: it forces a pass from Noor, who has no 6. It also sheds 7 pips (the most possible).",
		},
		{
			"chicken-foot", "rules hand=4 arms=2\nround\nhand 9-9 9-5 0-0 5-3\nhand 9-0 5-1 7-2 8-4\nmoves 9-9 9-0 9-5 5-1 0-0", "draw",
			"Draw a tile: you have no 0, so it is your only move.",
		},
		{
			"chicken-foot", "rules hand=4 arms=2\nround\nhand 9-9 9-5 0-0 3-1\nhand 9-0 5-1 7-2 8-4\nmoves 9-9 9-0 9-5 5-1", "0-0@9-0",
			"Play 0-0 on the 0: it sheds the double blank, which costs 50 if you are left with it. It also keeps 2 different numbers in your hand.",
		},
		{
			"mexican-train", "rules hand=5\nround\nhand 9-9 1-1 2-2 7-0 8-0\nhand 9-3 3-5 5-6 6-4 9-8\nmoves 9-9", "9-3@2",
			"Play 9-3 on your train: it leads into a run of 3 more from your hand.",
		},
		{
			"mexican-train", "rules hand=5\nround\nhand 9-9 1-1 2-2 7-0 8-0\nhand 9-3 3-5 5-6 6-4 9-8\nmoves 9-9", "9-8@m",
			"Play 9-8 on the Mexican train: it keeps a run of 4 for your train. It also sheds 17 pips (the most possible).",
		},
		{
			"skyscraper", "rules hand=4\nround\nhand 1-3 4-1 6-2 5-0\nhand 2-6 3-6 4-5 2-5\nboneyard 6-5 4-0 3-2 1-1 0-0 2-2 6-0 3-3\n" +
				"moves 1-3@a1b1 2-6@c1d1 4-1@a2b2 3-6@c2d2 6-2@a3b3 4-5@c3d3 5-0@a4b4 2-5@c4d4 6-5@d2d3 4-0@a2b2", "3-2@b1c1",
			"Play 3-2 on b1 and c1: it saves your 3 wild tiles for later. It also cuts off a1 and d1.",
		},
		{
			"block", "rules hand=4 capicua=25\nround\nhand 4-0 4-4 5-0 5-4\nhand 2-1 3-3 5-5 6-2\nmoves 5-5 5-0 pass 4-0 pass", "4-4@4-0",
			"Play 4-4 on the 4: it sets your 5-4 up for a capicúa, worth 25 if the ends stay. It also gets rid of a double, which fits only one number.",
		},
		{
			"block", "rules hand=4 capicua=25 all-pass=10\nround\nhand 4-0 4-4 5-0 5-4\nhand 2-1 3-3 5-5 6-2\nmoves 5-5 5-0 pass 4-0 pass 4-4 pass", "5-4@4-4",
			"Play 5-4 on the 4-4: it goes out, and earns 10 for making everyone pass and 25 for a capicúa.",
		},
		{
			"block", "rules hand=4 chuchazo=100\nround\nhand 0-0 3-1 6-3 6-6\nhand 1-0 4-2 5-0 6-1\nmoves 6-6 6-1 6-3 1-0", "3-1@6-3",
			"Play 3-1 on the 3: it keeps the 0-0, a chuchazo worth 100 if you go out with it.",
		},
		{
			"block", "rules hand=4 first-pass=25 lead=lot\nround\nhand 0-0 1-0 6-5 6-4\nhand 2-1 3-3 5-5 6-2\nlead 1", "0-0",
			"Lead 0-0: it earns 25 for the first pass unless Noor holds one of 5 tiles. It also gets rid of a double, which fits only one number.",
		},
		{
			"block", "rules hand=5 all-pass=25\nround\nhand 6-6 6-2 6-1 5-1 6-0\nhand 5-4 5-5 4-4 2-1 3-3\nmoves 6-6 pass 6-2 2-1", "6-1@2-1",
			"Play 6-1 on the 1: it makes everyone pass, so your next tile earns a bonus of 25. It also sheds 7 pips (the most possible).",
		},
		{
			"block", "rules hand=5 score=round\nround\nhand 6-6 6-2 6-1 5-1 0-0\nhand 5-4 5-5 4-4 2-1 3-3\nmoves 6-6 pass 6-2 2-1", "6-1@2-1",
			"Play 6-1 on the 1: it forces a pass from Noor, who has no 6. It also sheds 7 pips in case of a block (the most possible).",
		},
		{
			"five-up", "rules hand=3 points=five\nround\nhand 6-2 5-5 3-1\nhand 4-2 6-6 2-0\nmoves 6-2", "4-2@6-2",
			"Play 4-2 on the 2: it scores 10 with a count of 10. It also holds Ada's reply to 5 points at most.",
		},
		{
			"mexican-train", "rules hand=4 doubles=free\nround\nhand 9-9 1-1 2-2 9-0\nhand 9-3 3-3 9-6 6-4\nmoves 9-9 9-3@2 9-0@1", "3-3@2",
			"Play 3-3 on your train: it earns another move, for which you hold a tile. It also gets rid of a double, which fits only one number.",
		},
		{"concentration", "round\ngrid 6-1 0-0 3-2\nmoves a1 b1 c1", "a1", "Turn up a1: it is the 6-1, and makes 12 with the 3-2 on c1."},
		{"concentration", "round\ngrid 6-1 0-0 3-2\nmoves a1", "b1", "Turn up b1: it has not been seen yet, and has 3 chances in 27 of pairing with the tile that is up."},
	} {
		t.Run(c.game+" "+c.move, func(t *testing.T) {
			m := coach.Read(t, c.game, c.lines).Match
			view := m.View(m.Turn())
			move, err := rules.ParseMove(c.move)
			if err != nil || view.Check(move) != nil {
				t.Fatalf("%s is not among %v", c.move, view.Legal())
			}
			got := present.Tip(view, hint(t, view, rate(view, move)), everyone)
			if got != c.want {
				t.Errorf("the reason is\n%q, want\n%q", got, c.want)
			}
		})
	}
}

func TestACloseCallIsOwnedUpTo(t *testing.T) {
	m := coach.Read(t, "draw", "rules hand=3\nround\nhand 6-6 1-1 2-2\nhand 6-5 6-4 6-0\nmoves 6-6").Match
	view := m.View(1)
	a := rate(view, view.Legal()[2])
	a.Moves[1].Value, a.Moves[1].Loss = -0.5, 0.5
	tip := coach.ExpertTip(view, a)
	if len(tip.CloseMoves()) != 1 || !strings.HasSuffix(present.Tip(view, tip, everyone), "Too close to call: you could as well play 6-0 on the 6-6.") {
		t.Errorf("a loss of half the noise gives %+v", tip)
	}
	want := []string{
		"play 6-5 on the 6-6    0.00  best",
		"play 6-0 on the 6-6   -0.50  too close to call",
		"play 6-4 on the 6-6    -5.0  gives up 5.0",
	}
	if got := styled.Plain(present.Ranking(view, tip, everyone).Lines); !slices.Equal(got, want) {
		t.Errorf("the ranking is %q, want %q", got, want)
	}
	if tip := coach.ExpertTip(view, rate(view, view.Legal()[2])); tip.CloseMoves() != nil || strings.Contains(present.Tip(view, tip, everyone), "close") {
		t.Errorf("a loss of five times the noise gives %+v", tip)
	}
}

func TestEveryHintFitsTwoRows(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for _, o := range coach.Tables(t) {
		for m := range coach.Positions(t, o, 3) {
			view, legal := m.View(m.Turn()), m.Legal()
			if len(legal) > 20 && random.IntN(10) > 0 {
				continue
			}
			rows := []string{present.Tip(view, coach.Tip{Move: legal[0], Forced: true}, wordy)}
			if len(legal) > 1 {
				a := rate(view, legal[random.IntN(len(legal))])
				a.Exact, a.Moves[0].Value, a.Moves[1].Noise = random.IntN(4) == 0, -100, float64(random.IntN(6))
				tip := coach.ExpertTip(view, a)
				rows = append(styled.Plain(present.Ranking(view, tip, wordy).Lines), present.Tip(view, tip, wordy))
			}
			for i, row := range rows {
				wrapped := strings.Split(ansi.Wordwrap(strings.ReplaceAll("Tip: "+row, "-", "_"), 78, ""), "\n")
				if len(wrapped) > 2 || len(wrapped) > 1 && i < len(rows)-1 {
					t.Fatalf("%q takes %d rows", row, len(wrapped))
				}
			}
		}
	}
}

func TestAReviewAdvisesOnAFaultAndOwnsUpToAHiddenRound(t *testing.T) {
	r := coach.Read(t, "five-up", "rules hand=3\nscores 60 60\nround\nhand 6-2 6-4 2-1\nhand 6-6 5-5 3-0\nlead 1\nmoves 6-2")
	for want, scope := range map[string]coach.Scope{
		"  Better to lead 6-4: it scores 2, which wins the match.":                 {OnShow: []rules.Seat{0}},
		"Round 1 is not over, so moves that would show hidden tiles are left out.": {},
	} {
		report, err := coach.Reviewer{}.Review(t.Context(), r, scope)
		if got := styled.Plain(present.NewReview(report, everyone).Lines()); err != nil || !slices.Contains(got, want) {
			t.Errorf("the review is %q (%v), without %q", got, err, want)
		}
	}
}

func TestUnderLoveAnExactFigureIsNotCalledAScore(t *testing.T) {
	m := coach.Read(t, "block", "rules hand=3 score=round love=yes\nscores 4 0\nround\nhand 6-6 1-1 2-2\nhand 6-5 6-4 6-0\nmoves 6-6").Match
	view := m.View(1)
	a := rate(view, view.Legal()[0])
	a.Exact, a.Moves[0].Value = true, 4 // Noor wins the round, and both end on 0.
	if got := present.Tip(view, coach.ExpertTip(view, a), everyone); !strings.HasSuffix(got, "Best play leaves you 4 better off.") {
		t.Errorf("the tip is %q", got)
	}
}

func TestATipNeverOffersItsOwnWordsAsAnAlternative(t *testing.T) {
	view := coach.Read(t, "block", "rules hand=4\nround\nhand 6-6 3-2 3-0 1-1\nhand 6-2 6-3 5-0 4-4\nmoves 6-6 6-2 3-2 6-3@6-6").Match.View(0)
	a := rate(view, view.Legal()[0])
	a.Moves[1].Loss = 0 // The 3-0 fits a 3 at either end.
	if got := present.Tip(view, coach.ExpertTip(view, a), everyone); strings.Count(got, "3-0 on the 3") != 1 {
		t.Errorf("the tip is %q", got)
	}
}
