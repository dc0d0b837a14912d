package tui

import (
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	tea "github.com/charmbracelet/bubbletea"

	"dominoes/internal/pad"
	"dominoes/internal/ruleset"
	"dominoes/internal/store"
	"dominoes/internal/tui/widget"
	"dominoes/rules"
)

func drivePad(t *testing.T, st *store.Store, o *rules.Options, names ...string) (*driver, *pad.Keeper) {
	t.Helper()
	k, err := store.PadsOf(st).New(pad.Start{Options: o, Names: names})
	if err != nil {
		t.Fatal(err)
	}
	return drive(t, st, Pad(k)), k
}

func drivePadOf(t *testing.T, st *store.Store, game *rules.Game, names ...string) *driver {
	t.Helper()
	o, _ := rules.NewOptions(game, len(names))
	d, _ := drivePad(t, st, o, names...)
	return d
}

func (d *driver) answer(answers ...string) {
	for _, answer := range answers {
		d.write(answer)
		d.press("enter")
	}
}

func TestASlipOnThePadLosesNothing(t *testing.T) {
	d := drivePadOf(t, tempStore(t), rules.ChickenFoot, "Ada", "Grace", "Noor")
	d.answer("12", "0", "30")
	d.want("Total 12 *0 30", "Grace went out.")
	d.wantNo("Corrected")

	d.answer("5", "6")
	d.press("q")
	d.want("half typed")
	d.press("enter esc")
	d.clickOn(" 30   Grace")
	d.answer("3")
	d.want("Corrected.", "Total 12 *0 3", "half entered")
	d.press("enter up")
	d.want("round 2: Ada 5", "Enter for 6")
	d.answer("", "6-2 10-1")
	d.want("10-1 is not in a double-9 set", "6-2 10-1_")
	d.press("backspace backspace backspace backspace enter")
	d.want("Total 17 *6 11", "Blocked")

	d.press("up up x")
	d.want("Total *5 6 8")
	d.press("u")
	d.want("Total 17 *6 11")

	d.press("a")
	d.answer("Quinn?", "1", "")
	d.want("Round Ada Quinn? Grace Noor", "Total 17 17 *6 11")
}

func TestAPasteOnThePadIsOneAnswerAndNeverACommand(t *testing.T) {
	d := drivePadOf(t, tempStore(t), rules.ChickenFoot, "Ada", "Grace", "Noor")
	paste := func(text string) { d.send(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune(text), Paste: true}) }
	paste(" 6-2\t5-5\r\n")
	d.want("Ada have left? 6-2 5-5_")
	d.press("enter")
	paste("12\r30")
	d.want("one answer at a time", "Grace have left? _")
	paste("q")
	d.want("Grace have left? q_")
	d.press("backspace")
	d.answer("0", "30")
	d.want("Total 18 *0 30")

	d = drivePadOf(t, tempStore(t), rules.FiveUp, "Ada", "Grace")
	paste("15")
	d.want("First press the number of whoever scored")
}

func TestThePadSaysWhenAHalfEnteredRoundIsDropped(t *testing.T) {
	d := drivePadOf(t, tempStore(t), rules.ChickenFoot, "Ada", "Grace", "Noor")
	d.answer("12")
	d.press("esc a")
	d.answer("Bo", "", "")
	d.want("half entered is not on the pad")
}

func TestFiveUpsPointsTakeAPlayersNumberAndAFigure(t *testing.T) {
	d := drivePadOf(t, tempStore(t), rules.FiveUp, "Ada", "Grace")
	d.answer("23", "14")
	d.want("Total *4 3")
	d.press("up")
	d.answer("61")
	d.want("No play can score 61.")
	d.answer("31", "130")
	d.want("Ada wins the match")
	d.press("m")
	d.want("Total 0 0", "Round 1.")
}

func TestAPadThatCannotBeSavedSaysSoAndCatchesUp(t *testing.T) {
	st, obstacle := blockedStore(t)
	d := drivePadOf(t, st, rules.Block, "Ada", "Grace")
	d.answer("0", "9")
	d.want("Not saved")
	d.press("q")
	d.want("This pad is not saved")
	if err := os.Remove(obstacle); err != nil {
		t.Fatal(err)
	}
	d.press("enter")
	d.answer("0", "1")
	d.wantNo("Not saved")
	if saved, _ := store.PadsOf(st).List(); len(saved) != 1 || len(saved[0].Pad.Rows()) != 2 {
		t.Errorf("the pads are %+v", saved)
	}
}

func TestAnyKeysOnAnyPadFitTheWindowAndLeaveAFileThatOpens(t *testing.T) {
	keys := strings.Fields("enter enter enter enter enter enter 0 0 1 1 2 2 4 5 - up up down left right esc x u U a n backspace pgup home")
	for i, named := range ruleset.All(store.Settings{}) {
		setup := named.Seated()
		o, _ := ruleset.Terms(named.Game, setup)
		if _, most := named.Game.Players(); named.Setup.Preset == nil {
			o, _ = rules.NewOptions(named.Game, most)
		}
		var names []string
		for seat := range o.Seats() {
			names = append(names, fmt.Sprint("Great-grandmother 祖母 ", seat.Number()))
		}
		st, random := tempStore(t), rand.New(rand.NewPCG(uint64(i), 2))
		d, k := drivePad(t, st, o, names...)
		for step := range 150 {
			if step%50 == 0 { // Chance alone would seldom finish a round.
				d.press("esc esc enter")
				d.answer(strings.Fields(strings.Repeat("2 ", o.Players()+1))...)
			}
			d.send(widget.NewKey("", "", keys[random.IntN(len(keys))]).Msg())
			if step%10 == 0 {
				d.resize(1+random.IntN(120), 1+random.IntN(40))
				d.wantFit()
			}
		}
		saved, _ := store.PadsOf(st).List()
		if len(saved) != 1 || saved[0].Err != nil || string(saved[0].Pad.Bytes()) != string(k.Pad().Bytes()) {
			t.Errorf("%s: the pad is\n%s\nand the files are %+v", named, k.Pad().Bytes(), saved)
		}
	}
}

func TestTheMenuBeginsResumesAndDeletesAPad(t *testing.T) {
	st := tempStore(t)
	d := drive(t, st, Menu())
	d.clickOn("Score pad")
	d.press("enter")
	d.clickOn("Jamaican")
	d.wantNo("bot")
	d.clickOn("Player 1 ")
	d.answer("Ada")
	d.clickOn("Start the pad")
	d.answer("0", "5", "6", "7")
	d.want("Jamaican, first to 6 wins", "Ada & Player 3", "Total *1 0")

	d.press("esc")
	d.clickOn("Jamaican, round 2")
	d.want("Ada starts, having won the last round")
	d.press("esc x down enter")
	d.wantNo("Jamaican")
	if saved, _ := store.PadsOf(st).List(); len(saved) > 0 || len(d.routes.settings.Setups) > 0 {
		t.Errorf("the pads are %+v, and the set-ups of Play %+v", saved, d.routes.settings.Setups)
	}
}
