package tui

import (
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"

	"dominoes/internal/render/picture"
	"dominoes/internal/ruleset"
)

func TestTheListOfGamesShowsThePictureAndPitchOfTheOneUnderTheCursor(t *testing.T) {
	d := drive(t, tempStore(t), Menu())
	d.press("enter")
	for _, named := range append(ruleset.Games(), ruleset.Presets()...) {
		d.want("> "+named.String(), named.Pitch())
		d.wantFit()
		rows := picture.Of(named.Game, d.app.window.Theme, 58, 17)
		if len(rows) == 0 {
			t.Fatalf("%v has no picture", named)
		}
		for _, row := range rows {
			if !strings.Contains(d.screen(), ansi.Strip(row)) {
				t.Fatalf("%v: the picture lacks %q:\n%s", named, row, d.screen())
			}
		}
		d.press("down")
	}
}
