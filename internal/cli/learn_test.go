package cli

import (
	"strings"
	"testing"
)

func TestRulesAndLearnWithoutATerminal(t *testing.T) {
	for _, c := range []struct {
		args      string
		status    int
		out, errs string
	}{
		{"rules", exitOK, "DOMINO BASICS", ""},
		{"rules Chicken Foot", exitOK, "stuck-foot=release", ""},
		{"rules blok", exitUsage, "", "did you mean block"},
		{"learn", exitUsage, "", "needs a terminal"},
		{"learn Basics", exitUsage, "", "needs a terminal"},
		{"learn blok", exitUsage, "", "did you mean block"},
	} {
		got := outcomeOf(t, "", strings.Fields(c.args)...)
		if got.status != c.status || !strings.Contains(got.out, c.out) || !strings.Contains(got.errs, c.errs) {
			t.Errorf("%s: %+v", c.args, got)
		}
		if strings.ContainsFunc(got.out, func(r rune) bool { return r != '\n' && (r < ' ' || r > '~') }) {
			t.Errorf("%s prints more than plain text:\n%s", c.args, got.out)
		}
	}
}
