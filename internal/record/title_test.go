package record_test

import (
	"fmt"
	"strings"
	"testing"

	"dominoes/internal/player"
	"dominoes/internal/record"
	"dominoes/internal/testkit/recordtest"
	"dominoes/rules"
)

func TestATitleReadsBackAsItWasKept(t *testing.T) {
	for typed, want := range map[string]string{
		"Gran's  revenge ": "Gran's revenge", "#1, the final: 李雷": "#1, the final: 李雷", ":, odd": "odd", "two\nround": "two round",
		"[6|6]": "[6|6]", "```": "```", " \u200b": "",
	} {
		r := recordtest.Deal(t, rules.Block, 2, 1)
		if err := r.SetTitle(typed); err != nil || r.Title != want {
			t.Errorf("%q is kept as %q (%v), want %q", typed, r.Title, err, want)
		}
		if back := recordtest.Parse(t, string(r.Bytes())); back.Title != want || back.Fork(1, 0).Title != "" {
			t.Errorf("%q reads back as %q, and a fork of it as %q", want, back.Title, back.Fork(1, 0).Title)
		}
	}
}

func TestABadTitleIsRefusedAndChangesNothing(t *testing.T) {
	for typed, want := range map[string]string{"a\x1b[2Jb": "control character", strings.Repeat("x", 41): "at most 40", "::": "at least one"} {
		r := &record.Record{Title: "kept"}
		if err := r.SetTitle(typed); err == nil || !strings.Contains(err.Error(), want) || r.Title != "kept" {
			t.Errorf("%q gets %v, and leaves %q", typed, err, r.Title)
		}
	}
	if _, err := record.Read(strings.NewReader("dominoes 1\ntitle a\nTitle: b\n")); err == nil || !strings.Contains(err.Error(), `already a "title" line`) {
		t.Errorf("two titles get %v", err)
	}
}

func TestOnlyAPersonCanHaveLeft(t *testing.T) {
	r := recordtest.Fixture(t, "game block; rules hand=2; "+recordtest.TwoPeople+"seat easy Noor; round; hand 6-6 1-0; hand 6-5 4-3; hand 2-0 3-0")
	r.Reseat(1, player.Easy)
	if got := fmt.Sprint(r.Left()); got != fmt.Sprint([]rules.Seat{1}) {
		t.Errorf("%s have left", got)
	}
	if r.Reseat(1, player.None); r.Left() != nil {
		t.Errorf("everyone is back, and %v have left", r.Left())
	}
}
