package styled

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"dominoes/internal/testkit/texttest"
	"dominoes/rules"
)

func TestFit(t *testing.T) {
	for _, c := range []struct {
		text  string
		width int
		want  string
	}{
		{"Ada", 5, "Ada  "}, {"Grace", 5, "Grace"}, {"Bartholomew", 5, "Bart…"}, {"Zoe\u0308", 4, "Zoe\u0308 "},
		{"李雷", 4, "李雷"}, {"李雷雷", 4, "李… "}, {"🇳🇴🇳🇴", 3, "🇳🇴…"}, {"Ada", 0, ""}, {"Ada", -1, ""},
	} {
		if got := Fit(c.text, c.width); got != c.want {
			t.Errorf("Fit(%q, %d) = %q, want %q", c.text, c.width, got, c.want)
		}
	}
}

func TestWrap(t *testing.T) {
	for _, c := range []struct {
		line  Line
		width int
		want  []string
	}{
		{nil, 10, []string{""}},
		{Text(Normal, "one two three"), 7, []string{"one two", "three"}},
		{Text(Normal, "  a   b\n\nc"), 10, []string{"  a   b", "", "c"}},
		{Text(Normal, "a doubleblank"), 6, []string{"a", "double", "blank"}},
		{Text(Normal, "李雷李雷"), 5, []string{"李雷", "李雷"}},
		{Tiles(rules.NewTile(6, 2), rules.NewTile(12, 0)), 9, []string{"[6|2]", "[12|0]"}},
		{Line{{"Ada ", Strong}, Hang, {"one two three", Normal}}, 11, []string{"Ada one two", "    three"}},
		{Line{{"Bartholomew ", Strong}, Hang, {"one two", Normal}}, 15, []string{"Bartholomew one", "two"}},
	} {
		var got []string
		for _, row := range Wrap(c.line, c.width) {
			got = append(got, row.String())
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("Wrap(%q, %d) = %q, want %q", c.line, c.width, got, c.want)
		}
	}
}

func TestWrapLosesNothingAndOverflowsNothing(t *testing.T) {
	random, unspaced := rand.New(rand.NewPCG(1, 2)), strings.NewReplacer(" ", "", "\n", "")
	for range 2000 {
		line, width := Line{{texttest.Awkward(random), Normal}, Hang, {texttest.Awkward(random), Good}}, 2+random.IntN(12)
		rows := Wrap(line, width)
		if slices.ContainsFunc(rows, func(row Line) bool { return row.Width() > width }) || unspaced.Replace(slices.Concat(rows...).String()) != unspaced.Replace(line.String()) {
			t.Fatalf("Wrap(%q, %d) = %q", line, width, rows)
		}
	}
}
