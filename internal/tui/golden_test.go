package tui

import (
	"flag"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/muesli/termenv"

	"dominoes/internal/hotseat"
	"dominoes/internal/render"
	"dominoes/rules"
)

var update = flag.Bool("update", false, "write the golden screens instead of checking them")

// golden holds some screens to a file in testdata.
func golden(t *testing.T, name, screens string) {
	t.Helper()
	path := filepath.Join("testdata", name)
	if *update {
		if err := os.WriteFile(path, []byte(screens), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	want, err := os.ReadFile(path)
	if err != nil || strings.ReplaceAll(string(want), "\r\n", "\n") != screens {
		t.Errorf("the screens differ from %s (%v). Run make golden, and read the difference.", path, err)
	}
}

// roundAt returns a table of one person, part of the way through a greedy round:
// at their first turn after that share of its moves.
func roundAt(t *testing.T, game *rules.Game, share float64) *driver {
	t.Helper()
	rec := dealt(t, game, game.UsualPlayers(), 1, 3)
	for rec.Match.Status() == rules.Playing {
		advance(t, rec)
	}
	d := driveRecord(t, rec.Fork(1, int(share*float64(rec.Match.MoveCount()))))
	for d.game.Phase == hotseat.Showing {
		d.press("space")
	}
	return d
}

// uncoloured returns the screen as it is drawn under NO_COLOR.
func (d *driver) uncoloured() string {
	d.renderer.SetColorProfile(termenv.Ascii)
	d.setTheme(d.routes.settings.Theme)
	return regexp.MustCompile(`(?m) +$`).ReplaceAllString(d.screen(), "") + "\n"
}

func TestGoldenRounds(t *testing.T) {
	for _, game := range rules.Games() {
		var screens strings.Builder
		for _, window := range []image.Point{{80, 24}, {160, 48}} {
			for i, stage := range []string{"start", "middle", "end"} {
				d := roundAt(t, game, []float64{0, 0.6, 1}[i])
				d.resize(window.X, window.Y)
				fmt.Fprintf(&screens, "==== the %s, at %d × %d\n%s", stage, window.X, window.Y, d.uncoloured())
			}
		}
		golden(t, game.Name()+".txt", screens.String())
	}
}

func TestGoldenMenus(t *testing.T) {
	d := drive(t, tempStore(t), Menu())
	screens := d.uncoloured()
	for _, keys := range []string{"enter", "end enter", "end up up up enter"} {
		d.press(keys)
		screens += "==== after " + keys + "\n" + d.uncoloured()
	}
	golden(t, "menus.txt", screens)
}

// This file has escape codes: print it in a terminal to see it.
func TestGoldenThemes(t *testing.T) {
	d, screens := roundAt(t, rules.FiveUp, 0.6), ""
	for _, theme := range render.Themes() {
		d.setTheme(theme)
		screens += "==== " + theme + "\n" + d.app.View() + "\n"
	}
	golden(t, "themes.ansi", screens)
}
