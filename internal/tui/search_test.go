package tui

import (
	"strings"
	"testing"
)

func (d *driver) search(words string) {
	d.press("/")
	d.write(words)
	d.press("enter")
}

// markedRow returns the row that the margin points at.
func (d *driver) markedRow() string {
	for row := range strings.Lines(d.screen()) {
		if strings.HasPrefix(row, " > ") {
			return row
		}
	}
	return ""
}

func driveDominicanRules(t *testing.T) *driver {
	t.Helper()
	d := drive(t, tempStore(t), Menu())
	d.clickOn("Rules")
	d.clickOn("Dominican")
	d.want("Dominican (page 1 of", "/ search")
	return d
}

func TestASearchIgnoresCaseAndAccentsAndShowsWithoutColour(t *testing.T) {
	for _, typed := range []string{"capicua", "CAPICÚA", " capicu\u0301a "} {
		d := driveDominicanRules(t)
		d.search(typed)
		if d.want(": 1 of 5."); !strings.Contains(d.markedRow(), "A CAPICÚA earns 25") {
			t.Errorf("%q finds:\n%s", typed, d.screen())
		}
		d.wantFit()
	}
}

func TestASearchGoesOnAndBackRoundThePage(t *testing.T) {
	d := driveDominicanRules(t)
	d.search("capicua")
	for _, c := range []struct{ keys, count, row string }{
		{"n", "2 of 5", "CAPICÚA       going out"},
		{"enter", "3 of 5", "CAPICÚA, and earns"},
		{"n n", "5 of 5", "CAPICUA=25"},
		{"n", "1 of 5", "earns 25"},
		{"p", "5 of 5", "CAPICUA=25"},
	} {
		d.press(c.keys)
		if d.want(c.count); !strings.Contains(d.markedRow(), c.row) {
			t.Errorf("after %s, the mark is not at %q:\n%s", c.keys, c.row, d.screen())
		}
	}
	d.resize(50, 12)
	if !strings.Contains(d.markedRow(), "CAPICUA=25") {
		t.Errorf("a smaller window loses the match:\n%s", d.screen())
	}
	d.press("esc")
	d.want("Dominican (page")
	d.wantNo("CAPICUA")
	d.press("esc")
	d.want("Rules", "> Dominican")
}

func TestASearchFindsAPhraseHoweverItIsWrapped(t *testing.T) {
	d := driveDominicanRules(t)
	for width := 30; width <= 80; width += 5 {
		d.resize(width, 24)
		d.search("lighter of those two hands  wins for its team")
		d.want("LIGHTER", "THOSE", "HANDS", "TEAM")
		d.wantNo("Nothing")
	}
}

func TestASearchForNothingSaysSo(t *testing.T) {
	d := driveDominicanRules(t)
	for _, typed := range []string{"spinner", "(.*", "\u0301", strings.Repeat("x", 300)} {
		d.search(typed)
		d.press("n p enter")
		d.want("Nothing on this page says", "page 1 of")
		d.wantFit()
	}
	d.search(" ")
	d.wantNo("Nothing on this page")
}
