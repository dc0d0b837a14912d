package player_test

import (
	"slices"
	"strings"
	"testing"

	"dominoes/internal/player"
)

func TestACommandIsSplitAsAShellWouldAndNotExpanded(t *testing.T) {
	engines := player.Engines{}
	err := engines.Add(" My_Bot ", `python3  "my bots/a.py" 'it''s' a\ b $HOME;ls`)
	if got := engines["engine:my_bot"]; err != nil || !slices.Equal(got, player.Command{"python3", "my bots/a.py", "its", "a b", "$HOME;ls"}) {
		t.Errorf("the command is %q, %v", got, err)
	}
	seats, err := player.ParseSeats("Ada,bot:MY_BOT", engines.Levels()...)
	if err != nil || player.Kind(seats[1].Level) != "engine:my_bot" || seats[1].Level.String() != "my_bot" {
		t.Errorf("the seats are %v, %v", seats, err)
	}
}

func TestBadEnginesAreRefused(t *testing.T) {
	cases := map[[2]string]string{
		{"", "x"}: "an engine's name is", {"a b", "x"}: "an engine's name is", {"a\x1b", "x"}: `\x1b`, {strings.Repeat("a", 21), "x"}: "up to 19 more",
		{"Human", "x"}: "no engine may be called human", {"guest", "x"}: "may be called guest",
		{"a", " "}: "has no command", {"a", `x "y`}: "ends inside a quote",
	}
	for _, level := range player.Levels() {
		cases[[2]string{level.String(), "x"}] = "no engine may be called"
	}
	for c, want := range cases {
		if err := (player.Engines{}).Add(c[0], c[1]); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want %q", c, err, want)
		}
	}
}

func TestEnginesComeAfterTheBuiltInLevels(t *testing.T) {
	if order := append(append([]player.Level{player.None}, player.Levels()...), "engine:a", "engine:b"); !slices.IsSortedFunc(order, player.Level.Compare) {
		t.Errorf("%q is out of order", order)
	}
}
