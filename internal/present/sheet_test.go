package present

import (
	"testing"

	"dominoes/internal/testkit/matchtest"
	"dominoes/internal/text/styled"
	"dominoes/rules"
)

const (
	headStart  = "game block\nrules hand=1\nseat human Ada\nseat human Noor\nscores 10 20\n"
	adaGoesOut = "round\nhand 6-6\nhand 5-4\nmoves 6-6\n"
	nextDeal   = "round\nhand 6-6\nhand 1-0\n"
)

func TestAScoreSheetFindsTheStartingScoresInAView(t *testing.T) {
	sheet := NewScoreSheet(matchtest.Read(t, headStart+nextDeal).View(rules.NoSeat), everyone)
	wantRows(t, styled.Plain(sheet.Lines(19)),
		"Round     Ada  Noor",
		"Before     10    20",
		"1           0     0",
		"Total      10    20", "", "")

	sheet = NewScoreSheet(matchtest.Read(t, headStart+adaGoesOut+nextDeal).View(rules.NoSeat), everyone)
	wantRows(t, styled.Plain(sheet.Lines(78)),
		"Round           Ada        Noor",
		"Before           10          20",
		"1                 9           0  Ada went out.",
		"2                 0           0  being played",
		"Total            19          20", "", "")
	wantRows(t, sheet.Sentences(), "Before: Ada 10, Noor 20.", "Round 1: Ada 9, Noor 0.", "Total: Ada 19, Noor 20.")
}

func TestAResultIsToldInOrderOfRank(t *testing.T) {
	result := NewResult(matchtest.Read(t, headStart+adaGoesOut).View(rules.NoSeat), everyone)
	wantRows(t, result.Sentences(),
		"Round 1 is over. Ada went out. Ada scores the opponents' pips: 9.",
		"  Noor: +0, total 20; left with 5-4 (9 pips).",
		"  Ada: +9, total 19.")
}
