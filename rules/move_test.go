package rules_test

import (
	"testing"

	"dominoes/rules"
)

var spellings = map[string]rules.Move{
	"6-2":      rules.LeadMove(tile("6-2")),
	"4-2@6-2":  rules.JoinMove(tile("4-2"), tile("6-2")),
	"9-4@12":   rules.TrainMove(tile("9-4"), rules.TrainOf(11)),
	"9-4@m":    rules.TrainMove(tile("9-4"), rules.Mexican),
	"2-5@c4d4": rules.StackMove(tile("5-2"), rules.NewCell(3, 3), rules.NewCell(2, 3)),
	"5-2@c4d4": rules.StackMove(tile("5-2"), rules.NewCell(2, 3), rules.NewCell(3, 3)),
	"5-5@d3d4": rules.StackMove(tile("5-5"), rules.NewCell(3, 3), rules.NewCell(3, 2)),
	"b3":       rules.FlipMove(rules.NewCell(1, 2)),
	"draw":     rules.DrawMove(),
	"pass":     rules.PassMove(),
	"done":     rules.DoneMove(),
}

func TestEveryKindOfMoveHasOneSpelling(t *testing.T) {
	for text, m := range spellings {
		equal(t, "the spelling", m.String(), text)
		equal(t, text, move(text), m)
	}
}

func TestMovesThatDoTheSameThingAreEqual(t *testing.T) {
	for other, text := range map[string]string{"2-6": "6-2", "2-4@2-6": "4-2@6-2", "5-2@d4c4": "2-5@c4d4", "5-5@d4d3": "5-5@d3d4"} {
		equal(t, other, move(other), spellings[text])
	}
}

func TestWhatIsNotAMoveIsRefused(t *testing.T) {
	for words, texts := range map[string][]string{
		"is not a move":  {"", "knock", "b", "b0", "b17", "q1", "b3c3", "@m"},
		"is not a tile":  {"6-", "16-2@m", "6-2@6-x"},
		"is not a place": {"6-2@", "6-2@0", "6-2@13", "6-2@a1", "6-2@a1b1c1"},
	} {
		for _, text := range texts {
			_, err := rules.ParseMove(text)
			_ = fails[error](t, err, words)
		}
	}
}

func FuzzParseMove(f *testing.F) {
	for text := range spellings {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if m, err := rules.ParseMove(text); err == nil {
			equal(t, "the move read back", move(m.String()), m)
		}
	})
}
